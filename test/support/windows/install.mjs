// Finds what the Windows suite runs. What is missing is installed, or the error says how to install it.
import { execFileSync } from 'node:child_process';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';

const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'session-handoff');

function needed(name, remedy) {
  const paths = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name));
  const path = paths.find((each) => existsSync(each));
  if (!path) throw new Error(`The Windows suite needs ${name} on the PATH. ${remedy}`);
  return path;
}

const fromDebian = (name, packages) =>
  needed(name, `Install it with \`sudo apt-get install --no-install-recommends ${packages}\`.`);

function fromCondaForge(platform, packages) {
  const prefix = join(CACHE, [platform, ...packages].join('-').replaceAll('=', '-'));
  const finished = join(prefix, '.installed');
  if (existsSync(finished)) return prefix;
  const micromamba = needed('micromamba', "Unpack bin/micromamba from conda-forge's package of that name.");
  console.log(`Installing ${packages.join(' and ')} for ${platform} from conda-forge into ${prefix}`);
  rmSync(prefix, { recursive: true, force: true });
  const source = ['--platform', platform, '--override-channels', '-c', 'conda-forge'];
  execFileSync(micromamba, ['create', '-y', '-q', '-p', prefix, ...source, ...packages], {
    stdio: 'inherit',
  });
  writeFileSync(finished, '');
  return prefix;
}

export function findPrograms() {
  if (process.platform !== 'linux' || process.arch !== 'x64')
    throw new Error('The Windows suite runs Wine, and needs Linux on x64.');
  const system = {
    wine: fromDebian('wine', 'wine wine64'),
    wineserver: fromDebian('wineserver', 'wine wine64'),
    script: fromDebian('script', 'bsdutils'),
    dash: fromDebian('dash', 'dash'),
    bash: fromDebian('bash', 'bash'),
  };
  const windows = fromCondaForge('win-64', ['nodejs=22.22.2', 'powershell=7.5.4']);
  return {
    ...system,
    node: join(windows, 'node.exe'),
    pwsh: join(windows, 'powershell/pwsh.exe'),
    zsh: join(fromCondaForge('linux-64', ['zsh=5.9']), 'bin/zsh'),
  };
}
