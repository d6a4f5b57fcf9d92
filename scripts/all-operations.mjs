// Each holds every operation, so they share a bundle. dist/cli-all.js, dist/mcp.js and dist/worker.js each call one.
export const cli = () => import('../src/cli/bundles/all.ts');
export const mcp = () => import('../src/mcp/main.ts');
export const worker = () => import('../src/extension/worker/main.ts');
