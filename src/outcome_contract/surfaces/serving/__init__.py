"""What the HTTP server, MCP and the pages share: the key, threads, logs and background work."""
