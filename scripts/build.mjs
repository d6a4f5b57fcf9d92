// Bundles every entry point into dist/.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { thirdPartyNotices } from './notices.mjs';
import { oneVscodeImport } from './one-vscode-import.mjs';
import { standIns } from './stand-ins.mjs';

const root = fileURLToPath(new URL('..', import.meta.url));
const { version } = JSON.parse(readFileSync(`${root}package.json`, 'utf8'));

const sourceDigest = readdirSync(`${root}src`, { recursive: true })
  .filter((name) => name.endsWith('.ts'))
  .sort()
  .reduce((hash, name) => hash.update(readFileSync(`${root}src/${name}`)), createHash('sha256'))
  .digest('hex');

const ENTRY_POINTS = {
  cli: 'src/cli/main.ts',
  'cli-close': 'src/cli/bundles/close.ts',
  'cli-entries': 'src/cli/bundles/entries.ts',
  'cli-search': 'src/cli/bundles/search.ts',
  'all-operations': 'scripts/all-operations.mjs',
  hook: 'src/hook/main.ts',
  'hook-start': 'src/hook/bundles/start.ts',
  'hook-prompt': 'src/hook/bundles/prompt.ts',
  'hook-tool': 'src/hook/bundles/tool.ts',
  'hook-stop': 'src/hook/bundles/stop.ts',
  extension: 'src/extension/main.ts',
};
const WEBVIEWS = { composer: 'webview/composer/main.tsx', board: 'webview/board/main.tsx' };

/**
 * Libraries that most runs never need. Each gets a file of its own, read at its first `await import()`:
 * even code that never runs costs parse time in a one-shot process.
 */
const ON_DEMAND = [
  '@secretlint/secretlint-rule-preset-recommend',
  'chardet',
  'iconv-lite',
  'jsonc-parser',
  'markdown-it',
  'minisearch',
  'smol-toml',
];
/** The same for our own modules, where they are reached by `require`. */
const OWN_ON_DEMAND = {
  'hook-flows': 'src/agents/hooks/flows.ts',
  'lib/lexicon': 'src/core/lexicon/languages.ts',
  'lib/line-accesses': 'src/core/shell/line-accesses.ts',
  'lib/translations': 'src/core/translations/tables.ts',
};
const libraryFile = (name) => `lib/${name.split('/').at(-1)}`;

const onDemandFiles = {
  name: 'on-demand-files',
  setup(bundler) {
    bundler.onResolve({ filter: new RegExp(`^(${ON_DEMAND.join('|')})$`) }, ({ path }) => ({
      path: `./${libraryFile(path)}.js`,
      external: true,
    }));
    bundler.onResolve({ filter: /^\./ }, ({ path, kind, resolveDir }) => {
      if (kind !== 'require-call') return undefined;
      const isWanted = (file) => resolve(root, OWN_ON_DEMAND[file]) === resolve(resolveDir, `${path}.ts`);
      const file = Object.keys(OWN_ON_DEMAND).find(isWanted);
      return file && { path: `./${file}.js`, external: true };
    });
    bundler.onResolve({ filter: /^@modelcontextprotocol\// }, () => ({
      path: './lib/mcp-sdk.js',
      external: true,
    }));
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
  supported: {
    // import() becomes require(), which spares starting Node's ES module loader.
    'dynamic-import': false,
    // Such a literal becomes `new RegExp`. V8 would look its classes up while it parses, even in code that never runs.
    'regexp-unicode-property-escapes': false,
  },
};

// A bundle that is no longer built would be packaged, and copied by the launcher.
rmSync(`${root}dist`, { recursive: true, force: true });

const builds = await Promise.all([
  build({
    ...node,
    entryPoints: { ...ENTRY_POINTS, ...OWN_ON_DEMAND },
    define: {
      PRODUCT_VERSION: JSON.stringify(version),
      SOURCE_DIGEST: JSON.stringify(sourceDigest.slice(0, 12)),
    },
    plugins: [onDemandFiles, oneVscodeImport],
  }),
  build({
    ...node,
    entryPoints: {
      ...Object.fromEntries(ON_DEMAND.map((name) => [libraryFile(name), name])),
      'lib/mcp-sdk': 'scripts/mcp-sdk.mjs',
    },
    plugins: [standIns],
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

// esbuild escapes all but regular expressions. One character beyond ASCII makes Node read a file far more slowly.
const escaped = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
for (const name of Object.keys(builds[0].metafile.outputs)) {
  const file = resolve(root, name);
  writeFileSync(file, readFileSync(file, 'utf8').replace(/(?<!\\)[\u0080-\uffff]/g, escaped));
}

for (const [file, name] of Object.entries({ 'cli-all': 'cli', mcp: 'mcp', worker: 'worker' }))
  writeFileSync(`${root}dist/${file}.js`, `require('./all-operations.js').${name}();\n`);

const metafiles = builds.map(({ metafile }) => metafile);
writeFileSync(`${root}dist/THIRD-PARTY-NOTICES.txt`, thirdPartyNotices(root, metafiles));
