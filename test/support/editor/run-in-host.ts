// Runs a module inside the extension host of either kind of editor.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runTests } from '@vscode/test-electron';
import { REPO } from '../sandbox';
import { isCodeServer } from './locate';
import type { Profile } from './profile';
import { eventually } from './shared';
import { openWindow } from './window';

const LONGEST_RUN_MS = 8 * 60_000;

/**
 * Calls the `run(input)` export of `module` and returns its JSON result. No exit status comes back from
 * code-server, so input and result travel in files.
 */
export async function runInHost(
  profile: Profile,
  module: string,
  input: object,
  root = profile.sandbox.root,
) {
  const { sandbox } = profile;
  const resultFile = profile.path('tmp/result.json');
  sandbox.write(profile.path('tmp/job.json'), JSON.stringify({ module, input }));
  // In a workspace file, a test can add a second folder without restarting the extension host.
  const path = sandbox.write(
    profile.path('test.code-workspace'),
    JSON.stringify({ folders: [{ path: root }] }),
  );
  const development = { extension: REPO, tests: join(__dirname, 'host-entry.cjs') };

  if (isCodeServer(profile.editor)) {
    const window = await openWindow(profile, { path, development });
    try {
      await eventually(() => existsSync(profile.path('tmp/started')), 120_000);
      await eventually(() => existsSync(resultFile), LONGEST_RUN_MS);
    } finally {
      await window.close();
    }
  } else {
    const inherited = Object.fromEntries(Object.keys(process.env).map((name) => [name, undefined]));
    await runTests({
      vscodeExecutablePath: profile.editor,
      extensionDevelopmentPath: development.extension,
      extensionTestsPath: development.tests,
      extensionTestsEnv: { ...inherited, ...profile.env },
      launchArgs: [path, ...profile.arguments],
    });
  }
  const { result, error } = JSON.parse(readFileSync(resultFile, 'utf8'));
  if (error) throw new Error(`In the extension host: ${error}`);
  return result;
}
