import type { Context } from '../base/context';
import { told, type Finding, type Told } from '../base/finding';
import { displayPath } from '../base/paths';
import { say, step } from '../base/phrase';
import { parseHandoff, type HandoffDocument } from '../handoff/document';
import { setHeaderFields, type Field, type FieldName } from '../handoff/header';
import { withOwnLines } from '../handoff/own-lines';
import { idNumberIn } from '../ledger/anchor';
import { foundHandoffs, leftAloneNote } from '../ledger/found';
import { editHandoff, revisionOf } from '../ledger/handoff-file';
import { noteWritten } from '../ledger/known-origins';
import { isImported } from '../ledger/imported';
import { lastAnchor } from '../ledger/last-anchor';
import { ledgerLayout } from '../ledger/layout';
import { readLedgerCached, type Ledger } from '../ledger/ledger';
import { dateField, sealed, sealedLike } from '../ledger/stamps';
import { findSecrets } from '../secrets/secrets';
import { exists, readText } from '../store/read';
import { allLedgers } from './ledgers';
import { originOf } from './origin';

/** A next action counts wherever the file states it: a copy in the header would go out of date unnoticed. */
function missingFields({ fields, nextAction }: HandoffDocument, hasEntries: boolean): FieldName[] {
  return [
    ...(fields.updated_at?.value ? [] : (['updated_at'] as const)),
    ...(fields.archive_anchor?.value || !hasEntries ? [] : (['archive_anchor'] as const)),
    ...(fields.next_action || nextAction ? [] : (['next_action'] as const)),
  ];
}

function unknownAnchor(context: Context, { fields: { archive_anchor: field } }: HandoffDocument): Field[] {
  const number = idNumberIn(field?.value);
  if (!field || number === 0) return [];
  const prefix = /^\W*(\S+\/)H-/.exec(field.value)?.[1];
  const ledgers = prefix
    ? allLedgers(context).filter((each) => ledgerLayout(each).prefix === prefix)
    : [context];
  // A row without its entry has a finding of its own.
  const isKnown = ({ byNumber, index }: Ledger): boolean =>
    byNumber.has(number) || index.rows.some((row) => row.number === number);
  return ledgers.some((each) => isKnown(readLedgerCached(each))) ? [] : [field];
}

function foundFinding(path: string): Finding {
  return {
    severity: 'info',
    code: 'handoff-found',
    path,
    line: 1,
    ...leftAloneNote(path),
    subject: path,
  };
}

export function checkHandoff(context: Context): Finding[] {
  const { handoff, archive } = ledgerLayout(context);
  const path = displayPath(context.root, handoff);
  const warning = (code: string, line: number, said: Told): Finding => ({
    severity: 'warning',
    code,
    path,
    line,
    ...said,
  });
  const file = readText(handoff);
  const hasEntries = lastAnchor(context) !== undefined;
  if (!file && hasEntries)
    return [
      warning(
        'handoff-missing',
        1,
        told(
          say('handoff-missing', '{path} is missing.', { path }),
          say('init-or-restore', 'Run {init}, or restore an entry.', { init: step('init') }),
        ),
      ),
    ];
  if (!file) return foundHandoffs(context).slice(0, 1).map(foundFinding);

  const document = parseHandoff(file.text);
  const { handoffMaxLines: limit } = context.config;
  // A file in a shape of its own has no use for them before its first close, unless a ledger has to date it.
  const isStarted = exists(archive) && !readLedgerCached(context).entries.some(isImported);
  const wantsFields =
    hasEntries || Object.keys(document.fields).length > 0 || (isStarted && document.updated === null);
  const tooLong = told(
    say('handoff-too-long', '{path} has {lineCount} lines; keep it within {limit}.', {
      path,
      lineCount: document.lineCount,
      limit,
    }),
    say('close-and-trim', 'Close the task, and keep only what is still open.'),
  );
  return [
    ...(document.lineCount > limit ? [warning('handoff-too-long', limit + 1, tooLong)] : []),
    ...(wantsFields ? missingFields(document, hasEntries) : []).map((field) => ({
      ...warning(
        'handoff-missing-field',
        1,
        told(say('handoff-missing-field', '{path} has no {field} field.', { path, field })),
      ),
      subject: field,
      fixable: true,
    })),
    ...unknownAnchor(context, document).map(({ line, value }) =>
      warning(
        'handoff-anchor-unknown',
        line,
        told(
          say(
            'handoff-anchor-unknown',
            '{path} follows {anchor}, which is in no archive. An entry has been lost, or the field is wrong.',
            { path, anchor: value },
          ),
        ),
      ),
    ),
    ...document.doubts.map((doubt) => warning('handoff-ambiguous', doubt.line, doubt)),
    ...findSecrets(file.text).map(({ line, kind }) =>
      warning(
        'handoff-secret',
        line,
        told(
          say(
            'handoff-secret',
            'This looks like a secret ({kind}). A close will stop here, since archiving is permanent.',
            { kind },
          ),
        ),
      ),
    ),
  ];
}

/** Adds the missing fields from what is known, without making the handoff look newer than it is. */
export async function addMissingFields(context: Context): Promise<string[]> {
  const file = readText(ledgerLayout(context).handoff);
  if (!file) return [];
  const document = parseHandoff(file.text);
  const anchor = lastAnchor(context);
  const missing = missingFields(document, anchor !== undefined);
  if (missing.length === 0) return [];
  const origin = await originOf(context, file);
  const known = { updated_at: dateField(origin), archive_anchor: anchor, next_action: '' };
  const values = Object.fromEntries(
    Object.entries(known).filter(([name]) => missing.includes(name as FieldName)),
  );
  const filled = setHeaderFields(file.text, values);
  const text = missing.includes('updated_at')
    ? sealed(withOwnLines(filled, origin.time, () => null))
    : sealedLike(file.text, filled);
  await editHandoff(context, () => text, revisionOf(file));
  noteWritten(context, text, origin);
  return [`Added ${missing.join(', ')} to ${displayPath(context.root, file.path)}.`];
}
