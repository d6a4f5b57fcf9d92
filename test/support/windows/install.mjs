// Finds what the Windows suite runs. What is missing is installed, or the error says how to install it.
import { join } from 'node:path';
import { fromCondaForge, needed } from '../conda-forge.mjs';

const fromDebian = (name, packages) =>
  needed(name, `Install it with \`sudo apt-get install --no-install-recommends ${packages}\`.`);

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
  const windows = fromCondaForge(['nodejs=22.22.2', 'powershell=7.5.4'], 'win-64');
  return {
    ...system,
    node: join(windows, 'node.exe'),
    pwsh: join(windows, 'powershell/pwsh.exe'),
    zsh: join(fromCondaForge(['zsh=5.9']), 'bin/zsh'),
  };
}
