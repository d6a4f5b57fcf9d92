// The real agent clients and the benchmark's peer, from their makers' npm packages, in a cache folder outside the checkout.
import { execSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';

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

/** Qwen Code needs a newer Node than the product does. */
function nodeOf(major) {
  if (Number.parseInt(process.versions.node, 10) >= major) return process.execPath;
  const folder = join(CACHE, `node-${major}`);
  const finished = join(folder, '.installed');
  if (!existsSync(finished)) {
    console.log(`Installing Node ${major} from conda-forge into ${folder}`);
    rmSync(folder, { recursive: true, force: true });
    const what = ['--override-channels', '-c', 'conda-forge', `nodejs=${major}`];
    if (
      spawnSync('micromamba', ['create', '-y', '-q', '-p', folder, ...what], { stdio: 'inherit' }).status !==
      0
    )
      throw new Error(`Run these tests with Node ${major} or later, or put micromamba on the PATH.`);
    writeFileSync(finished, '');
  }
  return join(folder, 'bin/node');
}

/** The client's node_modules folder, or for `node22` that program. It appears by one rename, so a broken-off install is never taken for whole. */
export function install(client) {
  if (client === 'node22') return nodeOf(22);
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
