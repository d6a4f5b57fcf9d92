// Bundles every entry point into dist/.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { mcpWithoutAjv } from './mcp-without-ajv.mjs';
import { blockParserOnly } from './block-parser-only.mjs';
import { thirdPartyNotices } from './notices.mjs';
import { oneVscodeImport } from './one-vscode-import.mjs';

const root = fileURLToPath(new URL('..', import.meta.url));
const { version } = JSON.parse(readFileSync(`${root}package.json`, 'utf8'));

const sourceDigest = readdirSync(`${root}src`, { recursive: true })
  .filter((name) => name.endsWith('.ts'))
  .sort()
  .reduce((hash, name) => hash.update(readFileSync(`${root}src/${name}`)), createHash('sha256'))
  .digest('hex');

const ENTRY_POINTS = {
  cli: 'src/cli/main.ts',
  'cli-ledger': 'src/cli/bundles/ledger.ts',
  'cli-search': 'src/cli/bundles/search.ts',
  'all-operations': 'scripts/all-operations.mjs',
  hook: 'src/hook/main.ts',
  'hook-run': 'src/hook/run.ts',
  'hook-flows': 'src/agents/hooks/flows.ts',
  'lib/line-accesses': 'src/core/shell/line-accesses.ts',
  extension: 'src/extension/main.ts',
};
const WEBVIEWS = { composer: 'webview/composer/main.tsx', board: 'webview/board/main.tsx' };

/**
 * Libraries that most runs never need. Each gets a file of its own, read at its first `await import()`:
 * even code that never runs costs parse time in a one-shot process.
 */
const ON_DEMAND = [
  '@secretlint/core',
  '@secretlint/secretlint-rule-preset-recommend',
  'chardet',
  'iconv-lite',
  'jsonc-parser',
  'markdown-it',
  'minisearch',
  'smol-toml',
];
const libraryFile = (name) => `lib/${name.split('/').at(-1)}`;

const onDemandFiles = {
  name: 'on-demand-files',
  setup(bundler) {
    bundler.onResolve({ filter: new RegExp(`^(${ON_DEMAND.join('|')})$`) }, ({ path }) => ({
      path: `./${libraryFile(path)}.js`,
      external: true,
    }));
    bundler.onResolve({ filter: /^\.\/flows$/ }, ({ kind }) =>
      kind === 'require-call' ? { path: './hook-flows.js', external: true } : undefined,
    );
    bundler.onResolve({ filter: /^\.\/line-accesses$/ }, ({ kind }) =>
      kind === 'require-call' ? { path: './lib/line-accesses.js', external: true } : undefined,
    );
    bundler.onResolve({ filter: /^@modelcontextprotocol\// }, () => ({
      path: './lib/mcp-sdk.js',
      external: true,
    }));
    bundler.onResolve({ filter: /^\.\/languages$/ }, () => ({ path: './lib/lexicon.js', external: true }));
  },
};

/** commander loads node:child_process, a tenth of a short run, for a kind of subcommand that the CLI does not have. */
const commanderWithoutProcesses = {
  name: 'commander-without-processes',
  setup(bundler) {
    bundler.onResolve({ filter: /^node:child_process$/ }, ({ importer }) =>
      /node_modules.commander/.test(importer) ? { path: 'unused', namespace: 'empty' } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: 'empty' }, () => ({ contents: '' }));
  },
};

/** Importing node:process reads each of its properties, and on Windows Node aborts if the console has no title. */
const globalProcess = {
  name: 'global-process',
  setup(bundler) {
    bundler.onResolve({ filter: /^node:process$/ }, () => ({ path: 'process', namespace: 'global' }));
    bundler.onLoad({ filter: /./, namespace: 'global' }, () => ({ contents: 'export default process' }));
  },
};

const common = {
  absWorkingDir: root,
  bundle: true,
  minify: true,
  outdir: 'dist',
  logLevel: 'warning',
  metafile: true,
};
const node = {
  ...common,
  platform: 'node',
  format: 'cjs',
  target: 'node20',
  mainFields: ['module', 'main'],
  // import() becomes require(), which spares starting Node's ES module loader.
  supported: { 'dynamic-import': false },
};

const builds = await Promise.all([
  build({
    ...node,
    entryPoints: ENTRY_POINTS,
    define: {
      PRODUCT_VERSION: JSON.stringify(version),
      SOURCE_DIGEST: JSON.stringify(sourceDigest.slice(0, 12)),
    },
    plugins: [onDemandFiles, commanderWithoutProcesses, oneVscodeImport],
  }),
  build({
    ...node,
    entryPoints: {
      ...Object.fromEntries(ON_DEMAND.map((name) => [libraryFile(name), name])),
      'lib/mcp-sdk': 'scripts/mcp-sdk.mjs',
      'lib/lexicon': 'src/core/lexicon/languages.ts',
    },
    // As escapes, the encoding tables are twice as long.
    charset: 'utf8',
    plugins: [blockParserOnly, mcpWithoutAjv, globalProcess],
    alias: { '@secretlint/profiler': './scripts/no-diagnostics.mjs', debug: './scripts/no-diagnostics.mjs' },
  }),
  build({
    ...common,
    entryPoints: WEBVIEWS,
    // The core requires it and the preview imports it, which would otherwise bundle two builds.
    alias: { 'markdown-it': './node_modules/markdown-it/dist/markdown-it.mjs' },
    format: 'iife',
    target: 'es2022',
    jsx: 'automatic',
    jsxImportSource: 'preact',
  }),
]);

for (const [file, name] of Object.entries({ 'cli-all': 'cli', mcp: 'mcp', worker: 'worker' }))
  writeFileSync(`${root}dist/${file}.js`, `require('./all-operations.js').${name}();\n`);

const metafiles = builds.map(({ metafile }) => metafile);
writeFileSync(`${root}dist/THIRD-PARTY-NOTICES.txt`, thirdPartyNotices(root, metafiles));
