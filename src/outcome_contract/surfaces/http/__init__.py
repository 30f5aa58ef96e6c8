"""The HTTP surface: the REST routes, and the server that also carries MCP and the pages."""
