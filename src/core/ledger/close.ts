import type { Context } from '../base/context';
import { HandoffError, toHandoffError } from '../base/errors';
import { displayPath } from '../base/paths';
import { oneLine, splitLines, truncate } from '../base/text';
import { incomingRef } from '../git/joins';
import { carryOver } from '../handoff/carry-over';
import { describeHandoff, type Description } from '../handoff/describe';
import { headerFields } from '../handoff/header';
import { scan } from '../markdown/scan';
import { refuseSecrets } from '../secrets/secrets';
import { confine } from '../store/confine';
import { encode, UTF8 } from '../store/encoding';
import { MAX_DOCUMENT_BYTES, readText, tooLarge } from '../store/read';
import { replaceFile } from '../store/write';
import { idNumberIn } from './anchor';
import { appendEntry, openForWriting } from './append';
import { sealOf } from './entry';
import { assertRevision, noHandoffError, stamped } from './handoff-file';
import { withLedgerLock, type Layout } from './layout';
import { conflictedFiles } from './merge-sides';

export interface CloseRequest extends Partial<Description> {
  /** The new HANDOFF.md. Without it, the current one carries over. */
  text?: string;
  ifRevision?: string;
  allowSecrets?: boolean;
}

export interface Closed {
  anchor: string;
  title: string;
  /** Of the new HANDOFF.md. */
  lines: number;
}

const MAX_TITLE_CHARACTERS = 200;
const MAX_KEYWORDS = 20;
/** Room for the header fields, so that a close never writes a file that the next one would refuse. */
const HEADER_BYTES = 1024;

export function closeTask(context: Context, request: CloseRequest): Promise<Closed> {
  return withLedgerLock(context, (layout) => closeUnderLock(context, layout, request));
}

/** Archive, replace, index: each step is durable before the next, so a crash anywhere loses no state. */
export async function closeUnderLock(
  context: Context,
  layout: Layout,
  request: CloseRequest,
): Promise<Closed> {
  const name = displayPath(context.root, layout.handoff);
  if (request.text?.trim() === '') {
    throw new HandoffError('invalid', `The new text for ${name} is empty.`, 'Nothing was changed.');
  }
  const file = readText(layout.handoff);
  assertRevision(name, file, request.ifRevision);
  // With no HANDOFF.md yet, the first text is also the first entry.
  const outgoing = file?.text ?? request.text;
  if (outgoing === undefined) throw noHandoffError(context, layout);
  await refuseDuringMerge(context, layout, outgoing);
  const [nextText, format] =
    request.text === undefined ? [carryOver(outgoing), file ?? UTF8] : [request.text, UTF8];
  if (encode(nextText, format).length > MAX_DOCUMENT_BYTES - HEADER_BYTES)
    throw tooLarge(`The new ${name}`, MAX_DOCUMENT_BYTES);

  const description = describe(outgoing, request);
  if (!request.allowSecrets) {
    await refuseSecrets(outgoing, name);
    const given = [request.title ?? '', ...(request.keywords ?? [])].join(' ').trim();
    if (given) await refuseSecrets(given, 'The title or a keyword');
  }

  const { entry, addRows } = appendEntry(openForWriting(context, layout), {
    ...description,
    original: file?.bytes ?? Buffer.from(outgoing),
    anchorNumber: idNumberIn(headerFields(scan(outgoing)).archive_anchor?.value),
  });
  const text = stamped(context, nextText, entry.id);
  try {
    replaceFile(confine(context.root, layout.handoff), encode(text, format), {
      expected: file?.bytes ?? null,
    });
  } catch (thrown) {
    const { code, message, next = '' } = toHandoffError(thrown);
    if (code === 'conflict') addRows();
    throw new HandoffError(
      code,
      message,
      `Its earlier text is safe as ${entry.id}; the new text was not saved. ${next}`.trim(),
    );
  }
  try {
    addRows();
  } catch (thrown) {
    const { code, message } = toHandoffError(thrown);
    throw new HandoffError(
      code,
      message,
      `The task is closed as ${entry.id}. The next close, or \`handoff check --fix\`, adds its row.`,
    );
  }
  return {
    anchor: entry.id,
    title: sealOf(entry)?.title ?? description.title,
    lines: splitLines(text).length,
  };
}

/** Outside a merge, conflict markers are just text that someone quoted. */
async function refuseDuringMerge(context: Context, layout: Layout, text: string): Promise<void> {
  if (!text.includes('<<<<<<< ')) return;
  const marker = scan(text).find(({ raw, kind }) => kind !== 'code' && raw.startsWith('<<<<<<< '));
  if (!marker) return;
  // A squash or a popped stash conflicts without starting a merge.
  if (!incomingRef(context.root) && !(await conflictedFiles(context, layout)).includes(layout.handoff))
    return;
  const name = displayPath(context.root, layout.handoff);
  const location = { path: name, line: marker.number };
  throw new HandoffError(
    'conflict',
    `${name} has an unresolved merge conflict.`,
    'Resolve it, or run `handoff check --fix`.',
    location,
  );
}

function describe(text: string, request: CloseRequest): Description {
  const title = truncate(oneLine(request.title ?? ''), MAX_TITLE_CHARACTERS);
  const keywords = request.keywords
    ?.map((keyword) => truncate(oneLine(keyword), 60))
    .filter(Boolean)
    .slice(0, MAX_KEYWORDS);
  if (title && keywords) return { title, keywords };
  const suggested = describeHandoff(text);
  return { title: title || suggested.title, keywords: keywords ?? suggested.keywords };
}
