// Both hold the whole core and start once, so they share a bundle. dist/mcp.js and dist/worker.js each call one.
export const mcp = () => import('../src/mcp/main.ts');
export const worker = () => import('../src/extension/worker/main.ts');
