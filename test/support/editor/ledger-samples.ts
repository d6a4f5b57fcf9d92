import type { Sandbox } from '../sandbox';

export const HANDOFF = `# HANDOFF — tides

updated_at: 2099-01-01T00:00:00+00:00
archive_anchor:
next_action: Draw the chart

## Goal

Show a week of tides.

## Done

- [x] Parse the feed

## Open / next

- [ ] Draw the chart
- [ ] Cache a week

## Blockers and decisions

- Heights are in metres

## Key paths

- \`src/feed.ts\`
`;

export const PROJECT = { 'src/feed.ts': 'export {};\n', 'HANDOFF.md': HANDOFF };

/** Closes one task for each title. The entry of a title says `State of <title>`. */
export async function archive(project: Sandbox, titles: string[], contextOverrides = {}) {
  for (const title of titles) {
    project.write('HANDOFF.md', HANDOFF.replace('Show a week of tides.', `State of ${title}`));
    await project.call('close', { title, text: HANDOFF }, contextOverrides);
  }
}
