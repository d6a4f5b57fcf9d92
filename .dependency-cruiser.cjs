/** Lowest first. A folder imports only from itself and from lower ranks. */
const RANKS = [
  ['core/base', 'protocol'],
  ['core/lexicon', 'core/translations'],
  ['core/store', 'core/markdown', 'core/secrets'],
  ['core/git', 'core/handoff', 'core/shell'],
  ['core/project'],
  [
    'ledger',
    'tracks',
    'inbox',
    'lessons',
    'memory',
    'team',
    'decisions',
    'routing',
    'sessions',
    'messages',
    'baseline',
    'search',
  ].map((concept) => `core/${concept}`),
  ['core/flows', 'core/clients'],
  ['core/transcripts'],
  ['core/delivery', 'core/board'],
  ['agents'],
  ['operations'],
  ['cli', 'mcp', 'hook', 'extension'],
];

const rankRules = RANKS.flatMap((folders, rank) =>
  folders.map((folder) => ({
    name: `rank-of-${folder}`,
    severity: 'error',
    from: { path: `^src/${folder}/` },
    to: {
      path: '^src/',
      pathNot: `^src/(${[folder, ...RANKS.slice(0, rank).flat()].join('|')})/`,
      // Message types name the data they carry; no code comes with a type.
      ...(folder === 'protocol' && { dependencyTypesNot: ['type-only'] }),
    },
  })),
);

module.exports = {
  forbidden: [
    ...rankRules,
    {
      name: 'every-folder-has-a-rank',
      severity: 'error',
      from: { path: '^src/', pathNot: `^src/(${RANKS.flat().join('|')})/` },
      to: {},
    },
    {
      name: 'clients-only-through-their-list',
      severity: 'error',
      // The shared inbox lies in one client's folder.
      from: { path: '^src/', pathNot: '^src/agents/(clients/|homes\\.ts)' },
      to: { path: '^src/agents/clients/[^/]+/' },
    },
    {
      name: 'no-client-imports-another',
      severity: 'error',
      from: { path: '^src/agents/clients/([^/]+)/' },
      to: { path: '^src/agents/', pathNot: '^src/agents/clients/$1/' },
    },
    {
      name: 'vscode-only-in-the-extension',
      severity: 'error',
      from: { pathNot: '^src/extension/' },
      to: { path: '^vscode$|@types/vscode' },
    },
    {
      name: 'operations-run-in-the-worker',
      severity: 'error',
      from: { path: '^src/extension/', pathNot: '^src/extension/worker/' },
      to: { path: '^src/operations/', dependencyTypesNot: ['type-only'] },
    },
    {
      name: 'hook-stays-small',
      severity: 'error',
      from: { path: '^src/hook/' },
      to: { path: '^src/operations/|node_modules/(zod|commander)/' },
    },
    {
      name: 'no-cycles',
      severity: 'error',
      from: {},
      to: { circular: true },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default'],
    },
  },
};
