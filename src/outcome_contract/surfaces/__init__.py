"""The ways in: command line, HTTP, MCP and pages. They translate and decide nothing."""
