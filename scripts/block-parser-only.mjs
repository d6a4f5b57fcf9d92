// Only markdown-it's block parser runs. These are for links and entities, and would triple its size and load time.
const STAND_INS = {
  entities: 'export const decodeHTMLStrict = undefined;',
  'linkify-it': 'export class LinkifyIt {}',
  mdurl: '',
  'punycode.js': '',
  'uc.micro': '',
};

export const blockParserOnly = {
  name: 'block-parser-only',
  setup(bundler) {
    bundler.onResolve({ filter: /^[a-z]/ }, ({ path, importer }) =>
      path in STAND_INS && /node_modules.markdown-it/.test(importer)
        ? { path, namespace: 'stand-in' }
        : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: 'stand-in' }, ({ path }) => ({ contents: STAND_INS[path] }));
  },
};
