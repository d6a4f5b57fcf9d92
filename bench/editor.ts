// Measures the extension in a real editor. Needs `npm run package` first.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { findEditor } from '../test/support/editor/locate';
import { Profile } from '../test/support/editor/profile';
import { runInHost } from '../test/support/editor/run-in-host';
import { Workbench } from '../test/support/editor/workbench';

/** All in milliseconds. */
export interface EditorTimings {
  /** Loading the code and `activate`, as the editor itself reports them: the median over several windows. */
  activation: number;
  /** The longest stall of the extension host while the views reload and unfold and searches run. */
  longestBlock: number;
  /** From the extension host to the worker and back, for every prefix of each query. */
  searchP95: number;
  /** The first search, which reads the archive. */
  firstSearch: number;
  /** From a write to HANDOFF.md until the row is in the page: the median. */
  saveToView: number;
}

const WINDOWS = 3;
const SAVES = 9;
/** Long enough for the previous save's reloads to be over. */
const BETWEEN_SAVES_MS = 1500;

const percentile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

async function timeActivation(editor: Workbench) {
  await editor.page.reload();
  await editor.page.locator('[id$="handoff.status"]').waitFor({ timeout: 120_000 });
  await editor.command('Developer: Show Running Extensions');
  const row = editor.page.locator('.runtime-extensions-editor .monaco-list-row', {
    hasText: 'Session Handoff',
  });
  const text = await row.locator('.activation-time', { hasText: /\d+ms/ }).textContent();
  return Number(/(\d+)ms/.exec(text)[1]);
}

async function timeSaves(editor: Workbench, file: string) {
  await editor.showViews('Current', 'Archive');
  const original = readFileSync(file);
  const times: number[] = [];
  try {
    for (let save = 0; save < SAVES; save++) {
      const text = `Saved from outside, number ${save}`;
      const shown = editor.page.waitForFunction(
        `document.querySelector('.sidebar').textContent.includes(${JSON.stringify(text)}) && Date.now()`,
      );
      await pause(BETWEEN_SAVES_MS);
      const start = Date.now();
      writeFileSync(file, `# Handoff\n\nnext_action: ${text}\n`);
      times.push(((await (await shown).jsonValue()) as number) - start);
    }
  } finally {
    writeFileSync(file, original);
  }
  return times;
}

/** `root` is a project with a HANDOFF.md at its top, which is rewritten and then put back. */
export async function measureEditor(root: string, queries: string[]): Promise<EditorTimings> {
  const editor = await Workbench.open({ path: root });
  const activations: number[] = [];
  let saves: number[];
  try {
    saves = await timeSaves(editor, join(root, 'HANDOFF.md'));
    while (activations.length < WINDOWS) activations.push(await timeActivation(editor));
  } finally {
    await editor.close();
  }
  const profile = new Profile(await findEditor());
  const inHost = await runInHost(profile, join(__dirname, 'editor-host.ts'), { queries }, root);
  return {
    activation: percentile(activations, 0.5),
    longestBlock: inHost.longestBlock,
    searchP95: percentile(inHost.searches, 0.95),
    firstSearch: inHost.firstSearch,
    saveToView: percentile(saves, 0.5),
  };
}
