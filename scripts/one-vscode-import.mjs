/**
 * Left external, `vscode` is required anew by every file that imports it, and its hundreds of names are copied each
 * time: loading the extension then takes 300 million instructions instead of 130, by cachegrind on Node 20. This
 * esbuild plugin sends them all through one module, which is the real one.
 */
export const oneVscodeImport = {
  name: 'one-vscode-import',
  setup(bundler) {
    bundler.onResolve({ filter: /^vscode$/ }, ({ path, namespace }) =>
      namespace === 'shared' ? { path, external: true } : { path, namespace: 'shared' },
    );
    bundler.onLoad({ filter: /^vscode$/, namespace: 'shared' }, () => ({
      contents: "export * from 'vscode';",
    }));
  },
};
