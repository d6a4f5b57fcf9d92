import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { CLI, type Sandbox } from './sandbox';

/** The official client, connected to `handoff mcp` or to the server that a settings entry describes. */
export async function connect(
  box: Sandbox,
  { command = process.execPath, args = [CLI, 'mcp'], env = {}, name = 'test' } = {},
) {
  const client = new Client({ name, version: '1.0.0' });
  await client.connect(
    new StdioClientTransport({ command, args, cwd: box.root, env: { ...box.env, ...env } }),
  );
  return {
    instructions: client.getInstructions(),
    tools: async () => (await client.listTools()).tools,
    async call(tool: string, input = {}, _meta = undefined) {
      const { content, isError = false } = await client.callTool({ name: tool, arguments: input, _meta });
      return { text: content.map(({ text }) => text).join(''), isError };
    },
    close: () => client.close(),
  };
}
