// The editor is found first: the run has a scratch home, and no network to download it from.
import { spawnSync } from 'node:child_process';
import { findEditor } from '../test/support/editor/locate';

void findEditor().then((editor) => {
  const args = ['test/support/clients/run.mjs', 'claude', 'bench/first-minute.ts'];
  const env = { ...process.env, HANDOFF_TEST_EDITOR: editor };
  process.exitCode = spawnSync(process.execPath, args, { stdio: 'inherit', env }).status ?? 1;
});
