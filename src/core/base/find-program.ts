/** Left to itself, Windows looks for a program in the current folder first, and so does a relative entry of the PATH anywhere. */
import { accessSync, constants, statSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';

type Variables = Readonly<Record<string, string | undefined>>;

const isWindows = (): boolean => process.platform === 'win32';

/** Windows ignores the case of a variable's name, but a copy of its environment does not. */
export function variableOf(env: Variables, name: string): string | undefined {
  if (env[name] !== undefined || !isWindows()) return env[name];
  return Object.entries(env).find(([key]) => key.toUpperCase() === name.toUpperCase())?.[1];
}

/** The absolute folders of the PATH, in order. */
export function pathFolders(env: Variables): string[] {
  const path = variableOf(env, 'PATH') ?? '';
  const entries = isWindows()
    ? (path.match(/(?:"[^"]*"|[^;])+/g) ?? []).map((entry) => entry.replaceAll('"', ''))
    : path.split(':');
  return entries.filter((entry) => isAbsolute(entry));
}

/** The absolute path of a program that starts without a shell. `moreFolders` are searched after the PATH. */
export function findProgram(
  name: string,
  env: Variables,
  moreFolders: readonly string[] = [],
): string | undefined {
  const files = isWindows() && !/\.(?:com|exe)$/i.test(name) ? [`${name}.com`, `${name}.exe`] : [name];
  for (const folder of [...pathFolders(env), ...moreFolders.filter((each) => isAbsolute(each))]) {
    const found = files.map((file) => join(folder, file)).find(isProgram);
    if (found) return found;
  }
  return undefined;
}

/** Windows has no permission to execute. */
export function isProgram(path: string): boolean {
  try {
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return false;
    if (!isWindows()) accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}
