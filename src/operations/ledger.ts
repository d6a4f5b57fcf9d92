import { CONFIG_FILE, LANGUAGES } from '../core/base/config';
import { HandoffError } from '../core/base/errors';
import { wordTold } from '../core/base/finding';
import { say } from '../core/base/phrase';
import { plural } from '../core/base/text';
import { hiddenBy, settingsFor } from '../core/flows/adopt';
import { fetchAnywhere } from '../core/flows/ledgers';
import { ledgerToStart } from '../core/flows/private-choice';
import { startLedger } from '../core/flows/start-ledger';
import { restoreAsSession } from '../core/flows/write-handoff';
import { originalOf, textOf } from '../core/ledger/entry';
import { leftAloneNote } from '../core/ledger/found';
import { planSplit, splitArchive } from '../core/ledger/split';
import { timeSpan } from '../core/markdown/dates';
import { realPath } from '../core/store/confine';
import { decode, isGuessed, UTF8 } from '../core/store/encoding';
import { writeOnTrack } from '../core/tracks/write';
import { allowSecrets } from './close';
import { anchor, entryOperations } from './entries';
import { choice, flag, input, optional, track, tracks, words } from './fields';
import { operation } from './operation';

const init = operation({
  name: 'init',
  summary: 'Start the ledger, or adopt an existing HANDOFF.md as it is.',
  input: input({
    lang: optional(choice(LANGUAGES, 'Language of new files')),
    dir: optional(words('Keep the ledger in this folder')),
    handoff: optional(words('Adopt this file as the handoff')),
    lessons: optional(words('Adopt this file for the lessons')),
    decisions: optional(words('Adopt this decision log, or folder of records')),
    private: flag('Keep it out of the repository, where git does not see it'),
    tracks,
    track,
  }),
  effect: 'write',
  async run(project, { lang, dir, tracks, track, private: isPrivate, ...files }) {
    const namesFiles = [dir, files.handoff, files.lessons, files.decisions].some(Boolean);
    const context = await ledgerToStart(project, { isPrivate, namesFiles, track });
    const { root, cwd, privateRoot } = context;
    return {
      hidden: hiddenBy(context, settingsFor(context, files)),
      // A private ledger has its tracks from the start.
      ...(await startLedger(
        context,
        { ...files, language: lang, folder: dir },
        tracks && !privateRoot,
        track,
      )),
      project: root,
      isAbove: realPath(cwd) !== root,
      isPrivate: privateRoot !== undefined,
    };
  },
  render(
    { path, created, changed, found, hidden, project, isAbove, isPrivate },
    { tracks, handoff, lessons, decisions },
  ) {
    const adopted = [handoff, lessons, decisions].filter((file) => file !== undefined);
    const unchanged = created.includes(path) ? '' : ` ${path} is unchanged.`;
    return [
      ...adopted.map((file) => `Adopted ${file}.`),
      ...hidden.map((file) => `${file} is no longer read. Move over what it holds that you still need.`),
      ...(created.length > 0 ? [`Created ${created.join(', ')}.${unchanged}`] : []),
      ...(created.length + adopted.length === 0 ? ['The ledger is already set up.'] : []),
      ...(found ? [leftAloneNote(found).message] : []),
      ...(isAbove
        ? [`The project is ${project}. A folder in it gets a ledger of its own once it has a HANDOFF.md.`]
        : []),
      ...(changed.length > 0 ? [`Wrote ${changed.join(', ')}.`] : []),
      ...(tracks && !isPrivate
        ? [`Tracks are on. Commit ${CONFIG_FILE}, so that every branch has them.`]
        : []),
    ].join('\n');
  },
});

const restore = operation({
  name: 'restore',
  summary: 'Make an archived state the current one, archiving the current one first.',
  input: input({ anchor, allowSecrets, track }),
  effect: 'write',
  cli: { positional: ['anchor'] },
  async run(context, { anchor, allowSecrets, track }) {
    const { entry, summary } = await fetchAnywhere(context, anchor, track !== undefined);
    if (entry.kind === 'torn')
      throw new HandoffError(
        'refused',
        say('cannot-restore-torn', '{anchor} is torn: part of its text is missing.', {
          anchor: summary.anchor,
        }),
      );
    // A guessed encoding goes back as the bytes that it came from.
    const original = decode(originalOf(entry));
    // The text of a version in git has its secrets masked.
    const text = isGuessed(original) || entry.committed ? original.text : textOf(entry);
    const format = isGuessed(original) ? original : UTF8;
    // An entry that was appended by hand may have no readable time.
    const modified = Math.min(timeSpan(summary.time).end || Infinity, context.now().getTime());
    return {
      ...(await restoreAsSession(context, { text, format, modified, allowSecrets })),
      restored: summary.anchor,
    };
  },
  render({ anchor, restored, replaced, notes, cautions }, _, voice) {
    const outcome = {
      state: `Restored ${restored}. The state before it is archived as ${anchor ?? ''}.`,
      nothing: `Restored ${restored}. There was no state to archive.`,
    };
    return [outcome[replaced], ...cautions.map((each) => wordTold(each, voice)), ...notes].join('\n');
  },
});

const split = operation({
  name: 'split',
  summary: 'Freeze the active archive volume and start a new one.',
  input: input({
    quarter: flag('Name the volume after its quarter'),
    dryRun: flag('Only say what would happen'),
    track,
  }),
  effect: 'write',
  onlyReads: ({ dryRun }) => dryRun,
  run: (context, { quarter, dryRun }) =>
    dryRun ? planSplit(context, quarter) : writeOnTrack(context, () => splitArchive(context, quarter)),
  render: ({ volume, entries }, { dryRun }) =>
    `${dryRun ? 'Would freeze' : 'Froze'} ${plural(entries, 'entry', 'entries')} as ${volume}.`,
});

export const ledgerOperations = [init, restore, ...entryOperations, split] as const;
