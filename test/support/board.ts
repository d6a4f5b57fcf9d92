import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Sandbox } from './sandbox';

/** An empty folder beside the project, with the same home. */
export function folderBeside(box: Sandbox, name: string) {
  mkdirSync(join(box.base, name), { recursive: true });
  return box.at(join(box.base, name));
}

/** A committed project with tracks beside `box`, whose next action is `next`. */
export async function projectBeside(box: Sandbox, name: string, next = `Work on ${name}`, clock = {}) {
  const project = folderBeside(box, name);
  project.git('init', '-q', '-b', 'main');
  await project.call('init', { tracks: true }, clock);
  await project.call('update', { next }, clock);
  project.commit();
  return project;
}

/** Context overrides for a call that was made so long ago. */
export const ago = (milliseconds: number) => ({ now: () => new Date(Date.now() - milliseconds) });
