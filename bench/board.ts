// `status --all` and the Board, with many projects and one long archive. Needs `npm run package` first.
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { folderBeside, projectBeside } from '../test/support/board';
import { Workbench } from '../test/support/editor/workbench';
import type { Sandbox } from '../test/support/sandbox';
import { claudeTranscript, listAsRunning } from '../test/support/sessions';
import { work } from '../test/support/tracks';
import { cli } from './commands';
import { makeEntries, makeProject } from './corpus';
import { measure, median } from './timing';

export const PROJECTS = 50;
export const ENTRIES = 15_000;
const RUNS = 5;
/** Long enough for the readings that follow a change to be over. */
const BETWEEN_RUNS_MS = 1500;

/** Beside the long archive: repositories with a track in a worktree, a waiting handoff and four sessions each. */
async function makeProjects() {
  const box = makeProject(makeEntries(ENTRIES));
  await box.call('status');
  const others: Sandbox[] = [];
  for (let number = 1; number < PROJECTS; number++) {
    const project = await projectBeside(box, `other-${number}`);
    const tree = project.worktree('task', `${project.root}-task`);
    await work(tree, `task-${number}`);
    tree.commit();
    await project.call('inbox add', { slug: `note-${number}`, text: '# Note\n\nRead this.\n' });
    const sessions = Array.from({ length: 4 }, () => claudeTranscript(tree));
    for (const session of sessions) session.ask('Go on');
    if (number % 10 === 0) listAsRunning(tree, sessions[0].id);
    others.push(project);
  }
  return { box, others };
}

async function timed(act: () => Promise<unknown>, shown: () => Promise<unknown>) {
  await pause(BETWEEN_RUNS_MS);
  await act();
  const start = performance.now();
  await shown();
  return performance.now() - start;
}

async function measureInEditor(others: Sandbox[]) {
  const editor = await Workbench.open({ sandbox: others[0], keys: { 'ctrl+alt+b': ['handoff.openBoard'] } });
  const { page, webview } = editor;
  // Playwright's own waiting looks ever more seldom.
  const says = (selector: string, text: string) => () =>
    webview.locator('.board').evaluate(
      async (board, [selector, text]) => {
        while (!board.querySelector(selector)?.textContent.includes(text))
          await new Promise((done) => setTimeout(done, 5));
      },
      [selector, text],
    );
  const choose = (name: string) => () =>
    webview.locator(`.card[aria-label^="${name},"]`).first().dispatchEvent('focusin');
  try {
    const opening = await timed(() => page.keyboard.press('Control+Alt+B'), says('.cards', 'other-49'));
    const [updates, timelines] = [[], []];
    for (let run = 0; run < RUNS; run++) {
      const next = `Changed, number ${run}`;
      updates.push(await timed(() => others[run + 1].call('update', { next }), says('.cards', next)));
    }
    for (let run = 0; run <= RUNS; run++) {
      timelines.push(await timed(choose('project'), says('.events', `H-${ENTRIES}`)));
      await timed(choose('other-1'), says('.events', 'task-1'));
    }
    const [timelineCold, ...again] = timelines;
    return { opening, updateToCard: median(updates), timelineCold, timelineWarm: median(again) };
  } finally {
    await editor.close();
  }
}

/** All in milliseconds. */
export async function measureBoard() {
  const { box, others } = await makeProjects();
  const states = join(box.home, '.session-handoff/projects');
  const removeCaches = () => {
    for (const name of readdirSync(states))
      rmSync(join(states, name, 'cache'), { recursive: true, force: true });
  };
  const status = (prepare?: () => void) =>
    measure(folderBeside(box, 'elsewhere'), { ...cli(['status', '--all'], /Review task-49/), prepare }, RUNS)
      .milliseconds;
  return { statusCold: status(removeCaches), statusWarm: status(), ...(await measureInEditor(others)) };
}
