import { Sandbox } from './sandbox';

export const task = (title: string, writes: string[], reads: string[] = []) =>
  [
    `## Task: ${title}`,
    '**files_to_read:**',
    ...reads.map((path) => `- ${path} - needed`),
    '**files_to_write:**',
    ...writes.map((path) => `- ${path}`),
    '**Acceptance criteria:**',
    '- [ ] It works',
    '',
  ].join('\n');

/** Schema and Docs, then API. */
export const PLAN = [
  task('Schema', ['src/schema.ts']),
  task('Docs', ['docs/**/*.md']),
  task('API', ['src/api/'], ['src/schema.ts']),
].join('\n');

/** The gate exits with the number in the ignored file `exit-code`, or with 0. */
export const TEAM_FILES = {
  'tasks/team.md': PLAN,
  'src/schema.ts': 'export {};\n',
  '.gitignore': 'exit-code\n',
  'gate.cjs':
    "const fs = require('fs');\nprocess.exit(fs.existsSync('exit-code') ? +fs.readFileSync('exit-code', 'utf8') : 0);\n",
  '.handoff/config.json': '{ "gateCommand": "node gate.cjs" }',
};

export const teamProject = (files = {}) => new Sandbox({ ...TEAM_FILES, ...files });
