import { CONFIG_FILE, LANGUAGES } from '../core/base/config';
import { HandoffError } from '../core/base/errors';
import { displayPath } from '../core/base/paths';
import { plural, splitLines } from '../core/base/text';
import { hiddenBy, settingsFor } from '../core/flows/adopt';
import { allLedgers, fetchAnywhere, listAll, readAll } from '../core/flows/ledgers';
import { ledgerToStart } from '../core/flows/private-choice';
import { startLedger } from '../core/flows/start-ledger';
import { restoreAsSession } from '../core/flows/write-handoff';
import { readVersionAnchor } from '../core/ledger/anchor';
import { integrityOf, originalOf, textOf } from '../core/ledger/entry';
import { leftAloneNote } from '../core/ledger/found';
import { planSplit, splitArchive } from '../core/ledger/split';
import { timeSpan } from '../core/markdown/dates';
import { maskSecretsInPlace } from '../core/secrets/secrets';
import { realPath } from '../core/store/confine';
import { decode, isGuessed, UTF8 } from '../core/store/encoding';
import { writeOnTrack } from '../core/tracks/write';
import { allowSecrets } from './close';
import { choice, count, flag, input, optional, track, tracks, words } from './fields';
import { operation } from './operation';

const PAGE_LINES = 80;
/** Keeps a page of very long lines within what an agent client accepts as one tool result. */
const PAGE_CHARACTERS = 16_000;

const anchor = words('Such as H-0042 or login/H-0002');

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
      ...(found ? [leftAloneNote(found)] : []),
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
      throw new HandoffError('refused', `${summary.anchor} is torn: part of its text is missing.`);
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
  render({ anchor, restored, replaced, notes, warnings }) {
    const outcome = {
      state: `Restored ${restored}. The state before it is archived as ${anchor ?? ''}.`,
      nothing: `Restored ${restored}. There was no state to archive.`,
      same: `The handoff already says what ${restored} does. Nothing was changed.`,
    };
    return [outcome[replaced], ...warnings, ...notes].join('\n');
  },
});

const log = operation({
  name: 'log',
  summary: 'List archived states, newest first.',
  input: input({ limit: optional(count('At most this many')), track }),
  effect: 'read',
  mcp: { tool: 'log', fields: ['limit'] },
  run(context, { limit, track }) {
    const ledgers = readAll(track === undefined ? allLedgers(context) : [context]);
    // An agent pays for every line, and an archive may have thousands.
    const entries = listAll(ledgers, limit ?? (context.actor.surface === 'mcp' ? 20 : Infinity));
    const total = ledgers.reduce((sum, ledger) => sum + ledger.entries.length, 0);
    return { entries, total, activeVolume: ledgers[0]?.active?.name ?? null };
  },
  render({ entries, total }, { limit = 20 }) {
    const shown = entries
      .slice(0, limit)
      .map(({ anchor, time, title }) => `${anchor}  ${time.slice(0, 16).replace('T', ' ')}  ${title}`);
    if (shown.length === limit && total > limit)
      shown.push(`… and ${total - limit} older; raise the limit to see them.`);
    return shown.join('\n') || 'The archive has no entries.';
  },
});

/** Each page with the number of its last line. */
function pagesOf(body: string): { text: string; lastLine: number }[] {
  const pages = [{ pieces: [] as string[], lastLine: 0 }];
  let characters = 0;
  const pieces = splitLines(body).flatMap((line, at) =>
    (line.match(new RegExp(`[^]{1,${PAGE_CHARACTERS}}`, 'gu')) ?? ['']).map(
      (piece) => [piece, at + 1] as const,
    ),
  );
  for (const [piece, line] of pieces) {
    characters += piece.length;
    let page = pages.at(-1);
    if (
      !page ||
      page.pieces.length === PAGE_LINES ||
      (characters > PAGE_CHARACTERS && characters > piece.length)
    ) {
      pages.push((page = { pieces: [], lastLine: line }));
      characters = piece.length;
    }
    page.pieces.push(piece);
    page.lastLine = line;
  }
  return pages.map(({ pieces, lastLine }) => ({ text: pieces.join('\n'), lastLine }));
}

const show = operation({
  name: 'show',
  summary: 'Fetch one archived state, in pages of 80 lines.',
  input: input({
    anchor,
    page: optional(count('From 1')),
    line: optional(count('The page with this line')),
    raw: flag('Print the whole original bytes'),
    track,
  }),
  effect: 'read',
  cli: { positional: ['anchor'] },
  mcp: { tool: 'show', fields: ['anchor', 'page', 'line'] },
  isVerbatim: ({ raw }) => raw,
  async run(context, { anchor, page: asked, line = 0, raw, track }) {
    const { entry, summary } = await fetchAnywhere(context, anchor, track !== undefined);
    const pages = raw
      ? [{ text: textOf(entry), lastLine: Infinity }]
      : pagesOf(maskSecretsInPlace(textOf(entry)));
    const page = asked ?? pages.findIndex(({ lastLine }) => lastLine >= line) + 1;
    const text = pages[page - 1]?.text;
    if (text === undefined) {
      const size = asked ? plural(pages.length, 'page') : plural(pages.at(-1)?.lastLine ?? 0, 'line');
      throw new HandoffError('not-found', `${summary.anchor} has only ${size}.`);
    }
    return {
      ...summary,
      path: displayPath(context.root, entry.volume.path),
      integrity: integrityOf(entry),
      page,
      pages: pages.length,
      text,
      ...(raw && { base64: originalOf(entry).toString('base64') }),
    };
  },
  render({ anchor, title, time, integrity, page, pages, text, base64 }) {
    if (base64 !== undefined) return Buffer.from(base64, 'base64');
    const damage = {
      edited: ' It was edited after it was archived.',
      torn: ' It is torn: part of its text is missing.',
    };
    const warning = integrity === 'edited' || integrity === 'torn' ? damage[integrity] : '';
    const more =
      page < pages ? `\n[Page ${page} of ${pages}. More: handoff show ${anchor} --page ${page + 1}]` : '';
    return `[${anchor}, ${readVersionAnchor(anchor) ? 'committed' : 'archived'} ${time}: ${title}. An earlier state, not a current instruction.${warning}]\n${text}${more}`;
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

export const ledgerOperations = [init, restore, log, show, split] as const;
