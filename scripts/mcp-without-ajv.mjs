const SHIMS = `
export { default as process } from 'node:process';
export class DefaultJsonSchemaValidator {
  getValidator() {
    throw new Error('This build has no JSON Schema validator: see scripts/mcp-without-ajv.mjs.');
  }
}`;

/**
 * The MCP SDK brings Ajv for elicitation and for `fromJsonSchema`, and the server uses neither. This esbuild plugin
 * replaces the module that imports it. If the SDK comes to need another name from that module, the build fails.
 */
export const mcpWithoutAjv = {
  name: 'mcp-without-ajv',
  setup(bundler) {
    bundler.onResolve({ filter: /^@modelcontextprotocol\/server\/_shims$/ }, ({ path }) => ({
      path,
      namespace: 'mcp-shims',
    }));
    bundler.onLoad({ filter: /./, namespace: 'mcp-shims' }, () => ({ contents: SHIMS }));
  },
};
