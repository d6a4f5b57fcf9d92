import assert from 'node:assert/strict';
import { until } from './shared';
import type { Workbench } from './workbench';

const HANDOFF = `# HANDOFF — tides

next_action: Draw the weekly chart

## Goal
Publish tide tables for the harbour office.

## Done
- [x] Parse the gauge feed (\`npm test\` passes)

## Open / next
- [ ] Draw the weekly chart
- [ ] Print it on A4

## Blockers and decisions
- Which datum does the office use?

## Key paths
- \`src/feed.ts\` — the parser
`;
export const PROJECT = { 'HANDOFF.md': HANDOFF, 'src/feed.ts': '', 'src/chart.ts': '' };

export const BRIEF = `# Agent Context Handoff

## Context
Tide tables.

## Glossary
ebb: going out

## What We Accomplished
Parsed the feed.

## Key Files
- \`src/feed.ts\`

## Open Questions / Blocked
None

## Next Steps
1. Draw it.

## Workflow Hooks
None
`;

/** Drives the composer that is in front in a window. Others keep their frames, hidden. */
export function composerIn(window: () => Workbench) {
  const page = () => window().page.frameLocator('iframe.webview:visible').frameLocator('#active-frame');
  const field = (name: string) => page().getByRole('textbox', { name, exact: true });
  const command = async (title: string) => {
    await window().page.locator('.statusbar').focus();
    await window().command(title);
  };
  return {
    page,
    field,
    command,
    click: (name: string) => page().getByRole('button', { name, exact: true }).click(),
    status: (text: string | RegExp) => page().getByRole('status').filter({ hasText: text }).waitFor(),
    holds: (name: string, value: string) =>
      until(async () => assert.equal(await field(name).inputValue({ timeout: 2000 }), value)),
    /** A new draft, whatever earlier tests left unfinished. */
    startFrom: async (source: string) => {
      await command('Handoff: Start a Brief From…');
      await window().pick(source);
    },
    editFile: async (name: string) => {
      await window().page.keyboard.press('Control+Shift+E');
      await window().contextAction(name, 'Open in Brief Composer', window().tab());
    },
    discard: async (subject: string) => {
      await command('Handoff: Open a Draft…');
      const listed = window().quickInput.locator('.monaco-list-row').filter({ hasText: subject });
      await listed.hover();
      await listed.getByRole('button', { name: 'Discard Draft' }).click();
      await window().dialog.getByRole('button', { name: 'Discard Draft' }).click();
    },
  };
}
