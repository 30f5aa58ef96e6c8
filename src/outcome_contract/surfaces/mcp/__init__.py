"""The MCP surface: the declared tools, on stdio and on HTTP."""
