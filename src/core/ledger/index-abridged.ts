/**
 * A close, a fetch and a search need only a few rows of a long index, and decoding and parsing all of them would take
 * a fifth of their time. Here one row with the highest of their ids stands in for the bulk.
 */
import { isUtf8 } from 'node:buffer';
import { formatId } from './anchor';

export interface Abridged {
  bytes: Buffer;
  /** Puts the bulk back into `bytes`, or into a version of them that changed only after it. */
  expand: (bytes: Buffer) => Buffer;
}

const MIN_BYTES = 64 * 1024;
const MAX_KEPT = 2000;
/** At each end: the table's header, and its last rows. */
const KEPT_BYTES = 8 * 1024;
const ROW_START = '| H-';
const OTHER_LINE = /\n(?!\| H-\d{4,15} \||$)/;

/** Undefined unless the bulk is nothing but plain rows. Rows with the id numbers in `kept` stay. */
export function abridge(bytes: Buffer, kept: ReadonlySet<number>): Abridged | undefined {
  if (bytes.length < MIN_BYTES || kept.size > MAX_KEPT || !isUtf8(bytes)) return undefined;
  const start = bytes.indexOf('\n', KEPT_BYTES);
  const end = bytes.indexOf('\n', bytes.length - KEPT_BYTES);
  const bulk = bytes.toString('latin1', start, end + 1);
  if (start < 0 || end <= start || OTHER_LINE.test(bulk)) return undefined;
  // A conflict is reported with its true line, and rows inside a code fence are no rows.
  if (['\n<<<<<<< ', '```', '~~~'].some((mark) => bytes.includes(mark))) return undefined;

  let highest = 0;
  let standIn = '';
  for (let at = 1; at < bulk.length; at = bulk.indexOf('\n', at) + 1) {
    const number = parseInt(bulk.slice(at + ROW_START.length, at + ROW_START.length + 15), 10);
    if (kept.has(number)) standIn += bulk.slice(at - 1, bulk.indexOf('\n', at));
    else highest = Math.max(highest, number);
  }
  standIn += `\n| ${formatId(highest)} |`;
  return {
    bytes: Buffer.concat([bytes.subarray(0, start), Buffer.from(standIn, 'latin1'), bytes.subarray(end)]),
    expand: (changed) => Buffer.concat([bytes.subarray(0, end), changed.subarray(start + standIn.length)]),
  };
}
