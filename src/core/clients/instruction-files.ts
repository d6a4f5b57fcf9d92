/** Which files each client loads as instructions and as skills. */
import { join } from 'node:path';
import type { InstructionFile } from '../baseline/baseline';
import { linesOf } from '../markdown/parse';
import { readLinked } from '../store/linked';
import { isFile, listFolder } from '../store/read';
import type { HostContext, LineReader } from './client';

const linesIn: LineReader = (file) => linesOf(readLinked(file)?.text ?? '');

export function instructionFiles(context: HostContext): InstructionFile[] {
  const { clients } = context;
  return [
    ...byFile(
      'instructions',
      clients.map(({ id, instructions }) => [id, instructions.loaded?.(context, linesIn) ?? []]),
    ),
    ...byFile(
      'skill',
      clients.map(({ id, instructions }) => [
        id,
        instructions.skillFolders?.(context).flatMap(skillsIn) ?? [],
      ]),
    ),
  ];
}

function byFile(
  kind: InstructionFile['kind'],
  lists: [client: string, paths: string[]][],
): InstructionFile[] {
  return [...new Set(lists.flatMap(([, paths]) => paths))].filter(isFile).map((path) => ({
    path,
    kind,
    clients: lists.filter(([, paths]) => paths.includes(path)).map(([client]) => client),
  }));
}

function skillsIn(folder: string): string[] {
  return listFolder(folder).map(({ name }) => join(folder, name, 'SKILL.md'));
}
