// Every reader of users' files, on input made to be slow, at one size and at ten times that.
import { HandoffError } from '../src/core/base/errors';
import { Sandbox } from '../test/support/sandbox';

const SIZE = 100_000;
/** Below this, a timing is mostly noise and a ratio of two says nothing. */
const NOISE_MS = 20;

/** Without a line break, a unit makes one line of the whole size. */
const UNITS = [
  ...[
    'a',
    ' ',
    '[',
    '[a](',
    '**a ',
    '_',
    '`',
    '|',
    '\\',
    '<!--',
    '#',
    '1.',
    '(',
    '- ',
    '> ',
    '交',
    'a/',
    'a:',
    'token=',
    '2026-',
    '## [',
    'http://a:',
    '## 2026-03-02 (',
    'The next step is to a. ',
    '- Next: a',
    'Branch: a-',
  ],
  ...[
    '\n',
    '- [ ] a\n',
    '## Next\n',
    '**Next:**\n',
    '```\n',
    ' - a\n',
    '| a | b |\n',
    '- [a](b.md)\n',
    'a\n',
    '## Task: a\n- a\n',
    '## 2026-03-02 (\n',
    'The next step is to a.\n',
    '- Next: a\n',
    '## Session 1\nNext: a\n',
    'Branch: a-\n',
    '**a\n',
    'Next: a\n',
    '2026-03-02: a\n',
    '**Rule:** a\n',
    '- Decision: a\n',
    '> a\nb\n',
    '- a\n  - [ ] b\n',
  ],
  ...[
    '## [2026-01-01T00:00Z] H-0001 a\n',
    '## [2026-01-01T00:00Z] H-0001 a\n<!-- handoff:seal {} -->\n',
    '| H-0001 | a | b |\n',
  ],
];

const READERS: [file: string, prefix: string, operation: string, input?: object][] = [
  ['HANDOFF.md', '# H\n## Key paths\n### Next steps\n- ', 'resume'],
  ['HANDOFF.md', '# H\n## Goal\n## Done\n## Key paths\n- [x] ', 'close'],
  ['HANDOFF.md', '# H\n## Next steps\n- [ ] ', 'update', { add: ['One more'], done: ['Some work'] }],
  ['ARCHIVE.md', '## [2026-01-01T00:00Z] H-0001 a\n', 'check'],
  ['ARCHIVE.md', '## [2026-01-01T00:00Z] H-0001 a\n', 'search', { query: 'a "b c"' }],
  ['ARCHIVE.md', '## [2026-01-01T00:00Z] H-0001 a\n', 'why', { path: 'a/a' }],
  ['tasks/lessons.md', '# Lessons\n- ', 'resume'],
  ['ARCHIVE_INDEX.md', '| Anchor | Time | Lines |\n|---|---|---|\n| H-0001 | ', 'check'],
  ['tasks/lessons.md', '# Lessons\n- ', 'lessons list'],
  ['tasks/todo.md', '- [ ] ', 'todo'],
  ['MEMORY.md', '- ', 'memory status'],
  ['.claude/handoffs/a.md', '# ', 'inbox list'],
  ['tasks/team.md', '## Task: a\n**files_to_write:**\n- ', 'team waves'],
  ['DECISIONS.md', '## [DECISION] ', 'decisions'],
  ['brief.md', '# Agent Context Handoff\n## Context\n', 'brief check', { path: 'brief.md' }],
];

async function time([file, prefix, operation, input]: (typeof READERS)[number], unit: string, size: number) {
  const text = prefix + unit.repeat(size / Buffer.byteLength(unit));
  const box = new Sandbox({ [file]: text });
  const start = performance.now();
  await box.call(operation, input).catch((error) => {
    // A refusal at a stated limit is an answer; anything else is a crash.
    if (!(error instanceof HandoffError) || error.code !== 'too-large') throw error;
  });
  const milliseconds = performance.now() - start;
  box.remove('..');
  return milliseconds;
}

/** For each reader: its slowest input at 1 MB, and the most that its time grew from a tenth of that. */
export async function* measureGrowth() {
  for (const reader of READERS) {
    const results = [];
    for (const unit of UNITS) {
      const [small, large] = [await time(reader, unit, SIZE), await time(reader, unit, SIZE * 10)];
      results.push({ unit, milliseconds: large, growth: large / Math.max(small, NOISE_MS) });
    }
    const worst = (field: string) => results.toSorted((a, b) => b[field] - a[field])[0];
    yield {
      reader: `${reader[2]} (${reader[0]})`,
      slowest: worst('milliseconds'),
      steepest: worst('growth'),
    };
  }
}
