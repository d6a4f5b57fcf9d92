/** What the build leaves out of other packages, and why. It fails when a package no longer asks for one of these. */
const STAND_INS = {
  // Only the block parser runs. These serve links and entities, and would add 32 million instructions to each run that
  // reads Markdown: a third of `node -e 0`, by cachegrind on Node 20.
  'markdown-it': {
    entities: 'export const decodeHTMLStrict = undefined;',
    'linkify-it': 'export class LinkifyIt {}',
    mdurl: '',
    'punycode.js': '',
    'uc.micro': '',
  },
  // An import reads every property, and on Windows Node aborts at `process.title` if the console has no title.
  '@modelcontextprotocol/server': { 'node:process': 'export default process;' },
};

const packages = Object.keys(STAND_INS);

export const standIns = {
  name: 'stand-ins',
  setup(bundler) {
    const unused = new Set(
      packages.flatMap((name) => Object.keys(STAND_INS[name]).map((path) => `${path} in ${name}`)),
    );
    bundler.onResolve({ filter: /^[^.]/ }, ({ path, importer }) => {
      const name = packages.find((each) => importer.replaceAll('\\', '/').includes(`/node_modules/${each}/`));
      const contents = STAND_INS[name]?.[path];
      if (contents === undefined) return undefined;
      unused.delete(`${path} in ${name}`);
      return { path, namespace: 'stand-in', pluginData: contents };
    });
    bundler.onLoad({ filter: /./, namespace: 'stand-in' }, ({ pluginData }) => ({ contents: pluginData }));
    bundler.onEnd(() => ({ errors: [...unused].map((each) => ({ text: `Nothing imports ${each}.` })) }));
  },
};
