/** Names each file whose encoding had to be guessed. */
import { resolve } from 'node:path';
import type { Context } from '../base/context';
import type { Finding } from '../base/finding';
import { displayPath } from '../base/paths';
import { decisionFiles } from '../decisions/log';
import { shownHandoff } from '../ledger/found';
import { lessonFiles } from '../lessons/lessons';
import { describeGuess, isGuessed } from '../store/encoding';
import { quietly } from '../store/kept';
import { readText, spelledOnDisk, type TextFile } from '../store/read';
import { readTeamFile } from '../team/plan';

/** Where the memory indexes lie is a client's matter, so the caller names them. */
export function checkEncodings(context: Context, memoryIndexes: () => string[]): Finding[] {
  const { root, config } = context;
  const places = [
    () => [shownHandoff(context)],
    () => lessonFiles(context).map(({ file }) => file),
    () => decisionFiles(context),
    () => [spelledOnDisk(resolve(root, config.todoFile))],
    memoryIndexes,
  ];
  // A file that cannot be found or read is reported by its own check.
  const paths = new Set(places.flatMap((place) => quietly(place) ?? []));
  return [
    ...Array.from(paths, (path) => quietly(() => readText(path))),
    quietly(() => readTeamFile(context, config.planFile)),
  ].flatMap((file) => (file && isGuessed(file) ? guessFinding(root, file) : []));
}

function guessFinding(root: string, file: TextFile): Finding {
  const path = displayPath(root, file.path);
  const first = file.text.search(file.encoding === 'bytes' ? /[\udc80-\udcff]/u : /[\u0080-\uffff]/);
  return {
    severity: 'warning',
    code: 'encoding-guessed',
    path,
    line: file.text.slice(0, Math.max(0, first)).split('\n').length,
    message: `${describeGuess(path, file)} See that the text reads right in an editor, and save it as UTF-8.`,
    subject: file.encoding,
  };
}
