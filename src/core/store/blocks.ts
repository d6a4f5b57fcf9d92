/** A large cache as numbered blocks, each with a checksum, so that a reader pays only for the blocks that it uses. */
import { BUILD } from '../base/version';
import type { WritablePath } from './confine';
import { quietly } from './kept';
import { rangeReader } from './read';
import { replaceFile } from './write';

export type Blocks = (number: number) => Buffer;

/** Reading this much costs no more than reading a few bytes. */
const FIRST_READ_BYTES = 32 * 1024;

export const checksum = (content: string | Uint8Array, before = 0): number =>
  process.getBuiltinModule('node:zlib').crc32(content, before);

export const bytesOf = ({ buffer, byteOffset, byteLength }: ArrayBufferView): Buffer =>
  Buffer.from(buffer, byteOffset, byteLength);

/** A typed array must start at a multiple of its items' size, which a copy does. */
export const aligned = (bytes: Buffer): ArrayBuffer => new Uint8Array(bytes).buffer;

/**
 * The blocks that `make` gives, from the file if it was saved for this `version`. Whenever the file turns out to be
 * missing, outdated or damaged, they are made again and saved, and the reader notices nothing.
 */
export function keptBlocks(
  path: WritablePath | undefined,
  version: string,
  make: () => readonly Buffer[],
): Blocks {
  const seed = checksum(BUILD + version);
  const known = new Map<number, Buffer>();
  let stored = path && quietly(() => readerOf(path, seed));
  let made: readonly Buffer[] | undefined;
  const remake = (): readonly Buffer[] => {
    stored = undefined;
    const blocks = make();
    if (path) quietly(() => replaceFile(path, fileOf(blocks, seed), { mode: 0o600, durable: false }));
    return blocks;
  };
  return (number) => {
    const block =
      known.get(number) ?? quietly(() => stored?.(number)) ?? (made ??= remake())[number] ?? Buffer.alloc(0);
    known.set(number, block);
    return block;
  };
}

/** The length of the directory and its checksum; the directory, with each block's end and checksum; the blocks. */
function fileOf(blocks: readonly Buffer[], seed: number): Buffer {
  let end = 0;
  const directory = bytesOf(
    Uint32Array.from(blocks.flatMap((block) => [(end += block.length), checksum(block)])),
  );
  return Buffer.concat([
    bytesOf(Uint32Array.of(directory.length, checksum(directory, seed))),
    directory,
    ...blocks,
  ]);
}

function readerOf(path: string, seed: number): ((number: number) => Buffer | undefined) | undefined {
  const fromFile = rangeReader(path);
  const first = fromFile(0, FIRST_READ_BYTES);
  const read = (start: number, end: number): Buffer =>
    end <= first.length ? first.subarray(start, end) : fromFile(start, end);
  const [length, sum] = new Uint32Array(aligned(read(0, 8)));
  if (length === undefined) return undefined;
  const directory = read(8, 8 + length);
  if (checksum(directory, seed) !== sum) return undefined;
  const places = new Uint32Array(aligned(directory));
  return (number) => {
    const block = read(8 + length + (places[2 * number - 2] ?? 0), 8 + length + (places[2 * number] ?? 0));
    return checksum(block) === places[2 * number + 1] ? block : undefined;
  };
}
