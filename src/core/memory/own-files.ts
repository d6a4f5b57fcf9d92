/** The product's own files, which may lie beside a memory index without being its topics. */
import { basename, dirname, join, resolve } from 'node:path';
import type { Context } from '../base/context';
import { fold } from '../base/text';
import { parseDraft } from '../handoff/briefs/parse';
import { MESSAGE_TAG, TEMPLATES } from '../handoff/briefs/templates';
import { FREE_FORM_ARCHIVE_NAME, FROZEN_VOLUME_NAME } from '../project/archive-names';
import { quietly } from '../store/kept';
import { MEGABYTE, readText } from '../store/read';

/** A topic may well share two or three headings with a brief. */
const SECTIONS_OF_A_BRIEF = 4;

export function isOwnFile({ root, config }: Context, path: string): boolean {
  const name = basename(path);
  const known = [
    ...['HANDOFF.md', 'ARCHIVE.md', 'ARCHIVE_INDEX.md'].map((each) => join(config.ledgerDir, each)),
    ...[
      config.handoffFile,
      config.lessonsFile,
      config.todoFile,
      config.decisionsFile,
      config.planFile,
      config.teamRulesFile,
    ],
    join(dirname(path), 'context-handoff.md'),
  ];
  return (
    known.some((each) => fold(resolve(root, each)) === fold(path)) ||
    [FROZEN_VOLUME_NAME, FREE_FORM_ARCHIVE_NAME].some((pattern) => pattern.exec(name)?.[0] === name) ||
    isBrief(quietly(() => readText(path, MEGABYTE)?.text) ?? '')
  );
}

/** A brief is saved under any name, so only its title or its sections tell. */
function isBrief(text: string): boolean {
  if (text.startsWith(MESSAGE_TAG)) return true;
  const { draft, lines } = parseDraft(text);
  const isTitled = Object.values(TEMPLATES[draft.kind].title).some(
    (title) => title !== '' && draft.title.startsWith(title),
  );
  const written = draft.sections.filter(({ id }, position) => id && lines[position] !== undefined);
  return isTitled || written.length >= SECTIONS_OF_A_BRIEF;
}
