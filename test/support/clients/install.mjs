// The real agent clients and the benchmark's peer, from their makers' npm packages, in a cache folder outside the checkout.
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { fromCondaForge } from '../conda-forge.mjs';

const PACKAGES = {
  claude: ['@anthropic-ai/claude-code', '2.1.358'],
  codex: ['@openai/codex', '0.177.3'],
  gemini: ['@google/gemini-cli', '0.72.0'],
  copilot: ['@github/copilot', '1.0.102'],
  qwen: ['@qwen-code/qwen-code', '0.24.4'],
  opencode: ['opencode-ai', '1.19.5'],
  backlog: ['backlog.md', '1.52.0'],
};

const CACHE =
  process.env.HANDOFF_TEST_CACHE ?? join(tmpdir(), `session-handoff-clients-${userInfo().username}`);

/** Qwen Code, and the reading of OpenCode's sessions, need a newer Node than the rest of the product. */
const newerNode = () =>
  process.getBuiltinModule('node:sqlite')
    ? process.execPath
    : join(fromCondaForge(['nodejs=22.22.2']), 'bin/node');

/** The client's node_modules folder, or for `node22` that program. It appears by one rename, so a broken-off install is never taken for whole. */
export function install(client) {
  if (client === 'node22') return newerNode();
  const [name, version] = PACKAGES[client];
  const folder = join(CACHE, `${client}-${version}`);
  if (!existsSync(folder)) {
    console.log(`Installing ${name}@${version} into ${folder}`);
    mkdirSync(CACHE, { recursive: true, mode: 0o700 });
    const staging = mkdtempSync(join(CACHE, 'staging-'));
    try {
      writeFileSync(join(staging, 'package.json'), JSON.stringify({ dependencies: { [name]: version } }));
      execSync('npm install --ignore-scripts --no-audit --no-fund', { cwd: staging, stdio: 'inherit' });
      if (!existsSync(folder)) renameSync(staging, folder);
    } finally {
      rmSync(staging, { recursive: true, force: true });
    }
  }
  return join(folder, 'node_modules');
}
