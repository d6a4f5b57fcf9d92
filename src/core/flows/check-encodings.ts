/** Names each file that may not say what a person sees: its encoding had to be guessed, or it has invisible characters. */
import { resolve } from 'node:path';
import type { Context } from '../base/context';
import { firstFew, told, type Finding } from '../base/finding';
import { displayPath } from '../base/paths';
import { say } from '../base/phrase';
import { firstInvisible, splitLines } from '../base/text';
import { decisionFiles } from '../decisions/log';
import { pendingHandoffs } from '../inbox/items';
import { shownHandoff } from '../ledger/found';
import { lessonFiles } from '../lessons/lessons';
import { describeGuess, isGuessed } from '../store/encoding';
import { quietly } from '../store/kept';
import { readText, spelledOnDisk, type TextFile } from '../store/read';
import { readTeamFile } from '../team/plan';

/** As many as a briefing lists. */
const INBOX_ITEMS = 20;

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
  const files = [
    ...Array.from(paths, (path) => quietly(() => readText(path))),
    quietly(() => readTeamFile(context, config.planFile)),
  ].flatMap((file) => file ?? []);
  const inbox = quietly(() => pendingHandoffs(context, INBOX_ITEMS).items) ?? [];
  return [
    ...files.filter(isGuessed).map((file) => guessFinding(root, file)),
    ...files.flatMap(({ path, text }) => invisibleFindings(displayPath(root, path), text)),
    ...inbox.flatMap(({ path, text }) => invisibleFindings(path, text)),
  ];
}

function invisibleFindings(path: string, text: string): Finding[] {
  if (firstInvisible(text) === undefined) return [];
  const findings = splitLines(text).flatMap((line, at): Finding[] => {
    const point = firstInvisible(line)?.codePointAt(0);
    if (point === undefined) return [];
    const subject = `U+${point.toString(16).toUpperCase().padStart(4, '0')}`;
    return [
      {
        severity: 'warning',
        code: 'invisible-characters',
        path,
        line: at + 1,
        ...told(
          say(
            'invisible-characters',
            'This line has invisible characters, such as {character}. A briefing drops them, but an agent that reads the file gets them.',
            { character: subject },
          ),
          say('retype-line', 'Type the line again.'),
        ),
        subject,
      },
    ];
  });
  return firstFew(findings);
}

function guessFinding(root: string, file: TextFile): Finding {
  const path = displayPath(root, file.path);
  const first = file.text.search(file.encoding === 'bytes' ? /[\udc80-\udcff]/u : /[\u0080-\uffff]/);
  return {
    severity: 'warning',
    code: 'encoding-guessed',
    path,
    line: file.text.slice(0, Math.max(0, first)).split('\n').length,
    ...told(
      describeGuess(path, file),
      say('check-and-save-as-utf', 'See that the text reads right in an editor, and save it as UTF-8.'),
    ),
    subject: file.encoding,
  };
}
