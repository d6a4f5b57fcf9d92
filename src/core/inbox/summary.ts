import { truncate } from '../base/text';
import { describeHandoff, withoutHandoffWord } from '../handoff/describe';
import { parseHandoff } from '../handoff/document';
import { anyOf, pattern } from '../lexicon/match';
import { findDate } from '../markdown/dates';
import { dateInName, slugOf } from './names';

const SAMPLE_CHARACTERS = 50_000;
const CREATED = pattern(() => `^[>*_ -]{0,6}${anyOf('created')}[* ]{0,3}[:：](.*)`, 'm');

export interface Summary {
  title: string;
  /** One line: the next step, else what was done. */
  summary: string;
  date: string | null;
}

export function summarize(name: string, text: string): Summary {
  const sample = text.slice(0, SAMPLE_CHARACTERS);
  const { title, nextAction, updated } = parseHandoff(sample);
  const inName = dateInName(name)?.iso ?? null;
  // The name decides the day; the text may add the time.
  const date =
    inName === null
      ? (creationDate(sample) ?? updated)
      : !inName.includes('T') && updated?.startsWith(inName)
        ? updated
        : inName;
  const isFileTitle = /^\\?# /m.test(sample) || !/^\\?#/m.test(sample);
  return {
    title: truncate((isFileTitle && title && withoutHandoffWord(title)) || slugOf(name), 120),
    summary: truncate(nextAction ?? (sample.trim() && describeHandoff(sample).title), 200),
    date,
  };
}

/** A header may state both when the handoff was written and when it was last changed. */
function creationDate(text: string): string | null | undefined {
  const [header = ''] = text.slice(0, 2000).normalize('NFC').split(/^## /m);
  const line = CREATED().exec(header)?.[1];
  return line === undefined ? undefined : findDate(line)?.iso;
}
