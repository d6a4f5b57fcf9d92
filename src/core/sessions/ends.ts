import { MEGABYTE, type OpenFile } from '../store/read';
import { MAX_RECORD_BYTES, parseLine, type JsonRecord } from './records';

const NEWLINE = 0x0a;
const HEAD_WINDOWS = [32 * 1024, 256 * 1024, 2 * MEGABYTE, MAX_RECORD_BYTES];
const TAIL_WINDOWS = [64 * 1024, 256 * 1024, 2 * MEGABYTE, MAX_RECORD_BYTES];

/** How far from the end a search goes: for what may well be absent, what is usually there, what must be found. */
const REACH = { near: 1, far: 3, utmost: 4 };
type Reach = keyof typeof REACH;
type Pick<Value> = (record: JsonRecord) => Value | undefined;

/** Finds records near either end of a transcript. Only lines that hold `needle` are parsed. */
export class TranscriptEnds {
  private readonly heads: Buffer[] = [];
  private readonly tails: Buffer[] = [];

  constructor(private readonly file: OpenFile) {}

  first<Value>(needle: string, reach: Reach, pick: Pick<Value>): Value | undefined {
    for (const [step, size] of HEAD_WINDOWS.slice(0, REACH[reach]).entries()) {
      const bytes = (this.heads[step] ??= this.file.read(0, size));
      for (let at = bytes.indexOf(needle); at >= 0;) {
        const { end, record } = recordAround(bytes, at);
        const value = record && pick(record);
        if (value !== undefined) return value;
        at = bytes.indexOf(needle, end);
      }
      if (size >= this.file.size) break;
    }
    return undefined;
  }

  last<Value>(needle: string, reach: Reach, pick: Pick<Value>): Value | undefined {
    for (const [step, size] of TAIL_WINDOWS.slice(0, REACH[reach]).entries()) {
      const bytes = (this.tails[step] ??= this.file.read(this.file.size - size, this.file.size));
      for (let at = bytes.lastIndexOf(needle); at >= 0;) {
        const { start, record } = recordAround(bytes, at);
        const value = record && pick(record);
        if (value !== undefined) return value;
        at = start === 0 ? -1 : bytes.lastIndexOf(needle, start - 1);
      }
      if (size >= this.file.size) break;
    }
    return undefined;
  }
}

/** A line that the window cuts does not parse, and is met again whole in the next window. */
function recordAround(bytes: Buffer, at: number): { start: number; end: number; record?: JsonRecord } {
  const start = bytes.lastIndexOf(NEWLINE, at) + 1;
  const next = bytes.indexOf(NEWLINE, at);
  const end = next < 0 ? bytes.length : next;
  return { start, end, record: parseLine(bytes.subarray(start, end)) };
}
