/**
 * Left external, `vscode` is required anew by every file that imports it, and its hundreds of names are copied
 * each time, which slows activation. This esbuild plugin sends them all through one module.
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
