import { truncate } from '../base/text';
import { describeHandoff } from '../handoff/describe';
import { parseHandoff } from '../handoff/document';
import { findDate } from '../markdown/dates';
import { dateInName, slugOf } from './names';

const SAMPLE_CHARACTERS = 50_000;
const GENERIC_TITLE =
  /^[^\w\u00c0-\u052f\u2e80-\ud7ff]*(?:(?:(?:agent|context|session|project) )*hand-?o(?:ff|ver)|übergabe|passation|(?:上下文|会话|智能体)?交接(?:文[档檔])?|(?:컨텍스트 |세션 )?(?:인수인계|핸드오프)|引き?継ぎ)\s*(?:$|[:：—–|-]\s*)/i;

const CREATED =
  /^[>*_ -]{0,6}(?:created(?:[ _](?:at|on))?|erstellt(?: am)?|créé(?: le)?|创建(?:时间|日期)|作成日時?|작성일|생성일)[* ]{0,3}[:：](.*)/im;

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
    title: truncate((isFileTitle && title?.replace(GENERIC_TITLE, '')) || slugOf(name), 120),
    summary: truncate(nextAction ?? (sample.trim() && describeHandoff(sample).title), 200),
    date,
  };
}

/** A header may state both when the handoff was written and when it was last changed. */
function creationDate(text: string): string | null | undefined {
  const [header = ''] = text.slice(0, 2000).normalize('NFC').split(/^## /m);
  const line = CREATED.exec(header)?.[1];
  return line === undefined ? undefined : findDate(line)?.iso;
}
