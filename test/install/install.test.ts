// Installs what is committed, the way a stranger would. The browser suite does the same with the .vsix.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { REPO, Sandbox } from '../support/sandbox';

const HANDOFF = '# Handoff\n\nnext_action: Ship it\n\nThe installed copy works. 安装后可用。\n';
const npmSettings = JSON.parse(process.env.HANDOFF_TEST_NPM);

function npm(sandbox: Sandbox, args: string[], cwd = sandbox.base) {
  const env = { ...sandbox.env, ...npmSettings.env };
  execFileSync(process.execPath, [npmSettings.program, ...args], { cwd, env, stdio: 'pipe' });
}

function closesATask(sandbox: Sandbox, binFolder: string) {
  const shell = process.platform === 'win32';
  const handoff = (...args: string[]) =>
    execFileSync(join(binFolder, 'handoff'), args, { cwd: sandbox.root, env: sandbox.env, shell }).toString();
  const { anchor } = JSON.parse(handoff('close', '--json'));
  assert.equal(handoff('show', anchor, '--raw'), HANDOFF);
}

function installGlobally(sandbox: Sandbox, ...source: string[]) {
  const prefix = join(sandbox.base, 'global');
  npm(sandbox, ['install', '--global', '--prefix', prefix, ...source]);
  return process.platform === 'win32' ? prefix : join(prefix, 'bin');
}

describe('installing outside the checkout', function () {
  this.timeout(600_000);
  const gitUrl = `git+${pathToFileURL(REPO)}`;
  let sandbox: Sandbox;
  beforeEach(() => (sandbox = new Sandbox({ 'HANDOFF.md': HANDOFF })));

  it('closes a task from the npm tarball', () => {
    npm(sandbox, ['pack', '--pack-destination', sandbox.base], REPO);
    const tarball = readdirSync(sandbox.base).find((name) => name.endsWith('.tgz'));
    closesATask(sandbox, installGlobally(sandbox, join(sandbox.base, tarball)));
  });

  it('closes a task from a git URL, installed in a project', () => {
    sandbox.write('package.json', '{}');
    npm(sandbox, ['install', gitUrl], sandbox.root);
    closesATask(sandbox, sandbox.path('node_modules/.bin'));
  });

  it('closes a task from a git URL, installed globally', () => {
    // Without the flag, npm installs a link to its temporary clone, and then deletes the clone.
    closesATask(sandbox, installGlobally(sandbox, '--install-links', gitUrl));
  });
});
