/** A disposable table of the lessons and dead ends that name a path, so that a hook before an edit parses nothing. */
import { join } from 'node:path';
import type { Context } from '../../core/base/context';
import { parseRecord } from '../../core/base/json';
import { hashedName } from '../../core/base/digest';
import { BUILD } from '../../core/base/version';
import { CACHE_FOLDER } from '../../core/project/cache';
import { stampOf } from '../../core/store/cache';
import { quietly } from '../../core/store/kept';
import { readBytes } from '../../core/store/read';

export interface NamedNote {
  /** The same for as long as its words are. */
  id: string;
  cited: string[];
  /** As the agent gets it: on one line, and without invisible characters. */
  line: string;
}

/** What was read from `files` while they had `stamp`. Without a stamp they were still changing. */
export interface Part {
  files: string[];
  stamp?: string;
  notes: NamedNote[];
  /** For each `cueOf` a cited path, the positions of its notes. */
  cues: Record<string, number[]>;
}

export interface NamedPaths {
  /** Of the files that decide where lessons and handoffs lie. */
  layout: Part;
  lessons: Part;
  handoffs: Part[];
}

/** Not the project's usual cache, whose name takes node:crypto: loading that costs more than the rest of the hook. */
export function tableName({ root }: Context): string {
  return join(CACHE_FOLDER, `named-paths-${hashedName(root)}.jsonl`);
}

export const isFresh = ({ files, stamp }: Part): boolean => stamp !== undefined && stamp === stampOf(files);

const ownerOf = ({ root }: Context): string => `${BUILD} ${root}`;

/** It is written twice, and the halves must agree: a digest would take node:crypto too. */
export const tableFile = (context: Context, table: NamedPaths): string =>
  `${JSON.stringify({ owner: ownerOf(context), table })}\n`.repeat(2);

/** Undefined when it is missing, damaged, or another build's or project's. */
export function storedTable(context: Context): NamedPaths | undefined {
  const bytes = quietly(() => readBytes(join(context.homes.product, tableName(context)), Infinity)?.bytes);
  const half = bytes?.subarray(0, bytes.length / 2);
  const stored = half && bytes?.subarray(half.length).equals(half) ? parseRecord(half.toString()) : undefined;
  return stored?.owner === ownerOf(context) ? (stored.table as NamedPaths) : undefined;
}

export const partsOf = ({ layout, lessons, handoffs }: NamedPaths): Part[] => [layout, ...handoffs, lessons];
