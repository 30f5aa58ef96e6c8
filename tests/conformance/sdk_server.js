// A server that leaves the checking of arguments to the official TypeScript SDK.
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { z } from "zod";

const server = new McpServer({ name: "board", version: "1" });
server.registerTool("post", { inputSchema: { text: z.string() } }, () => ({ content: [] }));
await server.connect(new StdioServerTransport());
