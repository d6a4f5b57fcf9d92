// Programs that only some suites need.
import { execFileSync } from 'node:child_process';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';

export const CACHE =
  process.env.HANDOFF_TEST_DOWNLOADS ??
  join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'session-handoff');

export function needed(name, remedy) {
  const paths = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name));
  const path = paths.find((each) => existsSync(each));
  if (!path) throw new Error(`These tests need ${name} on the PATH. ${remedy}`);
  return path;
}

/** The folder that holds them. */
export function fromCondaForge(packages, platform) {
  const prefix = join(CACHE, [platform ?? [], packages].flat().join('-').replaceAll('=', '-'));
  const finished = join(prefix, '.installed');
  if (existsSync(finished)) return prefix;
  const micromamba = needed('micromamba', "Unpack bin/micromamba from conda-forge's package of that name.");
  console.log(`Installing ${packages.join(' and ')} from conda-forge into ${prefix}`);
  rmSync(prefix, { recursive: true, force: true });
  const source = [...(platform ? ['--platform', platform] : []), '--override-channels', '-c', 'conda-forge'];
  execFileSync(micromamba, ['create', '-y', '-q', '-p', prefix, ...source, ...packages], {
    stdio: 'inherit',
  });
  writeFileSync(finished, '');
  return prefix;
}
