import { listItems } from '../markdown/outline';
import type { Line } from '../markdown/scan';
import { stepOf, stepsIn, type Step } from './steps';
import { YAML_BLOCK } from './vocabulary';

/** Enough of the lines below a label for any real list. */
export const LABELLED_LINES = 200;
const NEW_LABEL = /^(?:\*\*|[<【]|[^:：]{1,30}[:：])/;

/** What a label introduces: its value with the lines that it wraps onto, or else what stands below it. */
export function labelSteps(line: Line, value: string, below: readonly Line[]): Step[] {
  const until = (isEnd: (each: Line) => boolean): readonly Line[] => {
    const end = below.findIndex(isEnd);
    return end < 0 ? below : below.slice(0, end);
  };
  if (value && !YAML_BLOCK.test(value)) {
    const mayWrap = line.kind === 'text' || line.kind === 'item';
    const wrapped = until(({ kind, text }) => !mayWrap || kind !== 'text' || NEW_LABEL.test(text));
    const parts = [value.replace(/^"(.*)"$/, '$1'), ...wrapped.map(({ text }) => text)];
    return stepOf(parts.join(' '), line);
  }
  if (value || line.kind === 'frontMatter') {
    const block = until(({ indent, text }) => indent === 0 && !text.startsWith('- '));
    return value
      ? stepOf(block.map(({ text }) => text).join(' '), line)
      : block.flatMap((each) => stepOf(each.text.replace(/^- (?:"(.*)"$)?/, '$1'), each));
  }
  if (line.kind === 'item') return stepsIn(listItems([line, ...below])[0]?.lines.slice(1) ?? []);
  return stepsIn(
    until(
      ({ kind, text }) =>
        kind === 'heading' ||
        kind === 'rule' ||
        (kind === 'text' && /^\*\*[^*]+\*\*:?$|^\*\*[^*]+:\*\*|^【[^】]+】$/.test(text)),
    ),
  );
}
