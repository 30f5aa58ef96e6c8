// node client.js (URL | COMMAND): lists the tools, makes two calls, and prints what came back.
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";

const [, , server] = process.argv;
const transport = server.startsWith("http://")
  ? new StreamableHTTPClientTransport(new URL(server), {
      requestInit: { headers: { Authorization: `Bearer ${process.env.OUTCOMES_API_KEY}` } },
    })
  : new StdioClientTransport({ command: server, args: ["mcp"], env: process.env });

const client = new Client({ name: "test", version: "0" });
await client.connect(transport);
const { tools } = await client.listTools();
const answer = await client.callTool({ name: "explain_rule", arguments: { code: "segment.id" } });
const refusal = await client.callTool({ name: "validate_document", arguments: { txet: "{}" } });
await client.close();
console.log(JSON.stringify({ tools: tools.map((tool) => tool.name), answer, refusal }));
