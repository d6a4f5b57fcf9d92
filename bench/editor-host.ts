// The part of bench/editor.ts that runs inside the extension host.
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as pause } from 'node:timers/promises';
import * as vscode from 'vscode';
import type { Internals } from '../src/extension/main';
import type { Row } from '../src/extension/platform/rows';
import type { SectionTree } from '../src/extension/platform/tree';

/** Lets the editor's own extensions finish starting, since they share the host. */
const SETTLE_MS = 5000;
const ROUNDS = 3;
/** Faster than anyone types. */
const BETWEEN_KEYS_MS = 30;

async function unfold(tree: SectionTree, parent?: Row) {
  const rows = await tree.getChildren(parent);
  for (const row of rows) tree.getTreeItem(row);
  // Each unfolding is a click of its own.
  await pause(1);
  for (const row of rows.filter(({ node }) => node.children)) await unfold(tree, row);
}

export async function run({ queries }: { queries: string[] }) {
  const extension = vscode.extensions.getExtension<Internals>('session-handoff.session-handoff');
  const { projects, trees } = await extension.activate();
  const [project] = projects.all;
  await vscode.commands.executeCommand('workbench.view.extension.handoff');
  await pause(SETTLE_MS);

  const delays = monitorEventLoopDelay({ resolution: 1 });
  delays.enable();
  await project.refresh();
  for (const tree of trees.values()) await unfold(tree);

  const timed = async (start: number, work: Promise<unknown>) => (await work, performance.now() - start);
  const openings: number[] = [];
  const searches: number[] = [];
  for (const query of Array.from({ length: ROUNDS }, () => queries).flat()) {
    openings.push(await timed(performance.now(), project.call('search prepare', {})));
    for (let typed = 1; typed <= query.length; typed++) {
      searches.push(
        await timed(
          performance.now(),
          project.call('search as typed', { query: query.slice(0, typed), limit: 50 }),
        ),
      );
      await pause(BETWEEN_KEYS_MS);
    }
  }
  delays.disable();
  return { longestBlock: delays.max / 1e6, firstSearch: openings[0], searches };
}
