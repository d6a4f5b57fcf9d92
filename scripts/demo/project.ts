// A small project with some history, made through the product's own operations so that its dates are recent.
import { DAY, HOUR } from '../../src/core/base/time';
import { Sandbox } from '../../test/support/sandbox';

const FILES = {
  'README.md': '# Tide Table\n\nA week of tides for any harbour.\n',
  'src/feed.ts':
    "export const parseFeed = (text: string) => text.split('\\n').map((row) => row.split(','));\n",
  'src/cache.ts': 'export const cacheKey = (harbour: string, day: string) => `${harbour}/${day}`;\n',
  'src/chart.ts': 'export const CHART_DAYS = 7;\n',
  'MEMORY.md': '# Memory\n\n- [Feed quirks](feed-quirks.md): gaps and time zones\n',
  'feed-quirks.md': '# Feed quirks\n\nThe feed is in UTC, and skips an hour when a gauge is serviced.\n',
};

const TASKS = [
  { title: 'Parse the tide feed', evidence: 'all 48 harbours read', keywords: ['feed', 'csv'] },
  { title: 'Show local times', evidence: 'checked across a clock change', keywords: ['time zone'] },
  { title: '港口名称支持中文搜索', evidence: '青岛、厦门均可命中', keywords: ['港口', '搜索'] },
  { title: 'Cache a week of tides', evidence: 'a second load makes no request', keywords: ['cache'] },
  { title: 'Draw the weekly chart', evidence: 'matches the printed table', keywords: ['chart'] },
];
const OPEN = ['Mark high and low water on the chart', 'Show gaps in the feed as gaps', 'Add a print layout'];

function handoff({ title, evidence }: (typeof TASKS)[number], open: string[], earlier = '') {
  return `# HANDOFF — tide-table

updated_at:
archive_anchor:
next_action: ${open[0]}

## Goal

A week of tides for any harbour, readable on a phone.

## Done

- [x] ${title} (${evidence})

## Open / next

${open.map((item) => `- [ ] ${item}`).join('\n')}

## Blockers and decisions

- Decided: heights stay in metres${earlier}

## Key paths

- \`src/chart.ts\`
- \`src/feed.ts\`
`;
}

const INBOX_HANDOFF = `# Gaps in the feed

## What Was Done This Session

Found that a serviced gauge leaves an hour out.

## Next Steps

1. Break the line at a gap instead of joining across it.
`;

export async function createDemo() {
  const project = new Sandbox(FILES, 'tide-table');
  const ago = (milliseconds: number) => ({ now: () => new Date(Date.now() - milliseconds) });
  const states = TASKS.map((task, done) =>
    handoff(
      task,
      [...TASKS.slice(done + 1).map(({ title }) => title), ...OPEN].slice(0, 3),
      done ? ', as H-0001 settled' : '',
    ),
  );
  project.write('HANDOFF.md', states[0]);
  await project.call('init');
  await project.call('touch', {}, ago((TASKS.length - 1) * DAY));
  await project.call('lessons add', {
    title: 'Cache keys need the day',
    context: "Yesterday's tides were served after midnight.",
    rule: 'Key the cache by harbour and day.',
  });
  await project.call('decide', {
    topic: 'Chart library',
    choice: 'Plain SVG',
    why: 'One chart needs no dependency',
  });
  project.commit('Start the tide table');
  for (const [done, { title, keywords }] of TASKS.slice(0, -1).entries()) {
    const text = states[done + 1];
    await project.call('close', { title, keywords, text }, ago((TASKS.length - 2 - done) * DAY));
  }
  project.commit('Record the handoff');
  await project.call('inbox add', { slug: 'feed-gaps', text: INBOX_HANDOFF }, ago(2 * HOUR));
  return project;
}
