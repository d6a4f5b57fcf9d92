// Measures the extension in a real editor. Needs `npm run package` first.
import { readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { findEditor } from '../test/support/editor/locate';
import { Profile } from '../test/support/editor/profile';
import { runInHost } from '../test/support/editor/run-in-host';
import { Workbench } from '../test/support/editor/workbench';

/** All in milliseconds. */
export interface EditorTimings {
  /** As the editor reports it, which includes waiting for other extensions: the median over several windows. */
  reportedActivation: number;
  /** The part of that in which the host runs this extension's code: reading and running the bundle, and `activate`. */
  activation: number;
  /** The longest stall of the extension host while the views reload and unfold and searches run. */
  longestBlock: number;
  /** From the extension host to the worker and back, for every prefix of each query. */
  searchP95: number;
  /** The first opening of the search box, which reads the archive. */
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

/** Puts a stopwatch in front of the installed bundle. It appends one figure to `report` for each window. */
function timeOwnCode(profile: Profile, report: string) {
  const extensions = profile.path('extensions');
  const installed = readdirSync(extensions).find((name) => name.startsWith('session-handoff'));
  const bundle = join(extensions, installed, 'dist/extension.js');
  renameSync(bundle, join(dirname(bundle), 'timed.js'));
  writeFileSync(
    bundle,
    `let total = -performance.now();
    const timed = require('./timed.js');
    total += performance.now();
    exports.deactivate = timed.deactivate;
    exports.activate = (context) => {
      const start = performance.now();
      const internals = timed.activate(context);
      require('fs').appendFileSync(${JSON.stringify(report)}, total + performance.now() - start + ' ');
      return internals;
    };`,
  );
}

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
  const report = join(root, '../activation');
  const editor = await Workbench.open({ path: root, prepare: (profile) => timeOwnCode(profile, report) });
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
    reportedActivation: percentile(activations, 0.5),
    activation: percentile(readFileSync(report, 'utf8').trim().split(' ').map(Number), 0.5),
    longestBlock: inHost.longestBlock,
    searchP95: percentile(inHost.searches, 0.95),
    firstSearch: inHost.firstSearch,
    saveToView: percentile(saves, 0.5),
  };
}
