/** The labelled parts of a lesson: `**Rule:** …`, `- Rule: …`, or a sub-heading with text below it. */
import { wordCount } from '../base/text';
import { labelKey, labelled, plainText } from '../markdown/inline';
import { joined } from '../markdown/outline';
import { isProse, type Line } from '../markdown/scan';
import { roleOf, type Role } from './vocabulary';

export interface Field {
  role: Role;
  line: Line;
  /** The label with its marks, as typed: `- **Rule**: `. */
  prefix: string;
  /** True when the value starts on the next line. */
  below: boolean;
  afterBlank: boolean;
  value: string;
}

const MAX_VALUE_LENGTH = 2000;

/** The label that `line` starts with, if it is one that lessons use. */
export function labelOf(line: Line): { role: Role; value: string } | undefined {
  if (!isProse(line) || line.kind === 'table') return undefined;
  const alone = line.kind === 'heading' || /^\*\*[^*]{1,40}\*\*$/.test(line.text);
  const label = labelled(line.text) ?? (alone ? { key: labelKey(line.text), value: '' } : undefined);
  // "Lesson 2: …" numbers a lesson.
  if (!label || /\d/.test(label.key)) return undefined;
  const role = line.kind === 'heading' && wordCount(label.key) > 3 ? undefined : roleOf(label.key);
  return role && { role, value: label.value };
}

/** A value runs to the next label or the end of its paragraph; a list that it announces belongs to it. */
export function fieldsIn(lines: readonly Line[]): Field[] {
  const fields: Field[] = [];
  const quotesAreText = lines.some((line) => !line.quoted && labelOf(line));
  let open: Field | undefined;
  for (const [index, line] of lines.entries()) {
    const label = line.quoted && quotesAreText ? undefined : labelOf(line);
    if (label && !(open && listsRule(open, line, label.role))) {
      const raw = line.raw.normalize('NFC').trimEnd();
      const prefix = raw.endsWith(label.value)
        ? raw.slice(0, raw.length - label.value.length)
        : `${raw.split(/[:：]/)[0] ?? ''}: `;
      fields.push(
        (open = {
          ...label,
          line,
          prefix,
          below: label.value === '',
          afterBlank: lines[index - 1]?.kind === 'blank',
        }),
      );
    } else if (open && continues(open, line)) {
      if (line.text && open.value.length < MAX_VALUE_LENGTH) open.value = joined(open.value, line);
    } else {
      open = undefined;
    }
  }
  return fields;
}

/** The list below a rule's label is the rule, even where an item starts with a word such as "Pattern". */
function listsRule(field: Field, line: Line, role: Role): boolean {
  return (
    field.role === 'rule' && role !== 'rule' && field.below && line.kind === 'item' && continues(field, line)
  );
}

function continues(field: Field, line: Line): boolean {
  if (line.kind === 'blank') return field.value === '' || /[:：]$/.test(field.value);
  if (line.kind === 'item') return line.indent > field.line.indent - (field.line.kind === 'item' ? 0 : 2);
  return line.kind === 'text' && !/^\*\*[^*]{1,40}(?:[:：]\*\*|\*\*[:：])/.test(line.text);
}

/** The first field that has one of `roles`, which are tried in order. */
export function fieldOf(fields: readonly Field[], ...roles: Role[]): Field | undefined {
  return roles
    .map((role) => fields.find((field) => field.role === role))
    .find((field) => field !== undefined);
}

export function ruleField(fields: readonly Field[]): Field | undefined {
  return fieldOf(fields, 'rule', 'lesson', 'fix');
}

/** Splits `what happened. Rule: what to do`, where both share one line. */
export function inlineRule(text: string): { story: string; rule: string } | undefined {
  const plain = plainText(text.slice(0, 4 * MAX_VALUE_LENGTH));
  const match =
    /(?<=[.!?。;；—→)]) ?(?:rule|lesson|fix|regel|règle|leçon|规则|規則|教训|教訓|ルール|対策|규칙|교훈|해결) ?[:：] ?(?=\S)/i.exec(
      plain,
    );
  if (!match) return undefined;
  return {
    story: plain.slice(0, match.index).replace(/ ?[;；—→]$/, ''),
    rule: plain.slice(match.index + match[0].length),
  };
}
