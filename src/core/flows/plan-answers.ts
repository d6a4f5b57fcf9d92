import { posix } from 'node:path';
import type { Answers } from '../routing/route';
import type { Plan } from '../team/plan';

/** A glob or a folder stands for several files, however many exist yet. */
const FILES_PER_GLOB = 3;

/** The routing answers that a plan gives away. Who reviews and who writes the gate are not among them. */
export function answersFromPlan({ tasks, waves, unplaced }: Plan): Partial<Answers> {
  const paths = [...new Set(tasks.flatMap(({ writes }) => writes.map(({ path }) => path)))];
  if (paths.length === 0) return {};
  const files = paths.reduce((sum, path) => sum + (/[*{]|\/$/.test(path) ? FILES_PER_GLOB : 1), 0);
  if (unplaced.length > 0) return { files };
  if (tasks.length === 1) return { files, concerns: 'related', handover: 'chain' };

  const isChain = waves.every((wave) => wave.length === 1);
  const handover = waves.length === 1 ? 'none' : isChain ? 'chain' : 'fanout';
  // Tasks that all write the same kinds of file in the same places repeat one pattern.
  const shapes = tasks.map(({ writes }) =>
    [...new Set(writes.map(({ path }) => `${posix.dirname(path)}/*${posix.extname(path)}`))].sort().join(),
  );
  const concerns = new Set(shapes).size > 1 ? 'distinct' : isChain ? 'related' : 'pattern';
  return { files, concerns, handover, ...(waves.length > 1 && { coordination: true }) };
}
