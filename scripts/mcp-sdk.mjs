// What the server uses of the MCP SDK, as one library file that no command has to parse.
export { McpServer } from '@modelcontextprotocol/server';
export { serveStdio } from '@modelcontextprotocol/server/stdio';
