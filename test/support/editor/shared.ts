// What the extension-host suite and the browser suite both need.
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import type { Sandbox } from '../sandbox';

export type Files = Record<string, string | Uint8Array>;

/** Repeats `attempt` until it neither throws nor returns false or undefined; then gives its result. */
export async function eventually<Result>(attempt: () => Result | Promise<Result>, timeout = 30_000) {
  const deadline = Date.now() + timeout;
  for (;;) {
    try {
      const result = await attempt();
      if (result !== false && result !== undefined) return result as Exclude<Result, false | undefined>;
      throw new Error(`Never came true: ${attempt}`);
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await pause(25);
  }
}

/** Repeats `assertions` until they hold. */
export async function until(assertions: () => unknown) {
  await eventually(async () => (await assertions(), true));
}

/** The editor may write a cache into the folder meanwhile, and Node's own retries do not list it again. */
function removeInUse(path: string, triesLeft = 5) {
  try {
    rmSync(path, { recursive: true, force: true });
  } catch (error) {
    if (error.code !== 'ENOTEMPTY' || triesLeft === 0) throw error;
    removeInUse(path, triesLeft - 1);
  }
}

/** Empties the project and the home of a running editor, then writes `files` into the project. */
export function refill(sandbox: Sandbox, files: Files) {
  for (const folder of [sandbox.root, sandbox.home]) {
    for (const name of readdirSync(folder).filter((each) => each !== '.gitconfig')) {
      removeInUse(join(folder, name));
    }
  }
  for (const [path, content] of Object.entries(files)) sandbox.write(path, content);
  return sandbox;
}
