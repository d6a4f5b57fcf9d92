/** Decides whether a heading is a lesson, a group of lessons, or a note about the file. */
import { groupBy } from '../base/collections';
import { wordCount } from '../base/text';
import { holds, is } from '../lexicon/match';
import type { Block } from '../markdown/blocks';
import { isNoteHeading, isPlaceholder } from '../markdown/boilerplate';
import { parseTitle } from '../markdown/entry-title';
import { keyWithoutRemarks } from '../markdown/inline';
import type { Rule } from '../markdown/rules';
import { roleOn, ruleField, tellsRule } from './fields';
import {
  headingOf,
  isBlankForm,
  isLinkList,
  isNumberedOrDated,
  isWholeLesson,
  standsAlone,
  type Heading,
} from './heading';

interface Setting {
  siblings: Heading[];
  forms: Map<string, Heading[]>;
}

export interface HeadingRule extends Rule {
  verdict: 'lesson' | 'group' | 'note';
  applies: (heading: Heading, setting: Setting) => boolean;
}

const isRuleLike = ({ key }: Heading): boolean => holds('command', key);
const hasSections = ({ section }: Heading): boolean => section.sections.length > 0;

export const HEADING_RULES: HeadingRule[] = [
  {
    name: 'note',
    example: '## How to use this file\n- Add one after each correction',
    verdict: 'note',
    applies: (heading) =>
      !heading.title.date &&
      (isNoteHeading(heading.section.text) ||
        is('noLessons', heading.key) ||
        isBlankForm(heading) ||
        isLinkList(heading)),
  },
  {
    name: 'house-rules',
    example: '## Rules\n- Skim this file each morning\n## 2026-03-04: Oil the hinge',
    verdict: 'note',
    applies: (heading, { siblings }) =>
      heading === siblings[0] &&
      heading.section.head.level === 2 &&
      !heading.isMarked &&
      !ruleField(heading.fields) &&
      heading.section.own.some(({ kind, text }) => kind === 'item' && holds('thisFile', text)) &&
      [...heading.section.sections, ...siblings.map(({ section }) => section)].some(({ text }) =>
        isNumberedOrDated(parseTitle(text)),
      ),
  },
  {
    name: 'repeated-form',
    example: '## Rust\n- Seen: twice\n- Remedy: oil\n## Rot\n- Seen: once\n- Remedy: paint',
    verdict: 'lesson',
    applies: ({ form }, { forms }) => form !== '' && (forms.get(form)?.length ?? 0) > 1,
  },
  {
    name: 'file-title',
    example: '# What the boat taught us\n- Oil the hinge',
    verdict: 'group',
    applies: ({ section, title }) =>
      (section.head.level === 1 &&
        section.isFirstSection &&
        !title.id?.named &&
        (!title.date || title.after !== '')) ||
      (!isNumberedOrDated(title) && is('lessons', section.key)),
  },
  {
    name: 'parts-as-sub-headings',
    example: '## Rust\n### Problem\nIt squeaked.\n### Rule\nOil it.',
    verdict: 'lesson',
    applies: ({ section: { sections }, isMarked, isTitled }) => {
      const parts = sections.filter(
        (each) => roleOn(each) && !each.label?.value && !each.own.some((block) => roleOn(block) === 'rule'),
      );
      // A story opens with what happened, or ends with what was learned.
      const [opening, ending] = [
        parts[0] === sections[0] && parts[0],
        parts.at(-1) === sections.at(-1) && parts.at(-1),
      ];
      const isStory =
        (opening && isMarked && roleOn(opening) === 'context') ||
        (ending && sections.length > 1 && tellsRule(roleOn(ending)));
      return (
        (isTitled && isStory === true) ||
        (parts.length * 2 >= sections.length && parts.length > (isMarked ? 0 : 1))
      );
    },
  },
  {
    name: 'story-with-sub-headings',
    example: '## 2026-03-04: Rust\n**Context:** It squeaked.\n### How it was found\nBy ear.',
    verdict: 'lesson',
    applies: ({ section: { sections }, fields, isMarked, isTitled, first }) =>
      isTitled &&
      sections.length > 0 &&
      !sections.some(standsAlone) &&
      (fields.length > 0 ||
        (isMarked &&
          first !== undefined &&
          sections.every(({ text }) => wordCount(parseTitle(text).words) < 3))),
  },
  {
    name: 'over-sub-headings',
    example: '## Metal\n### L1: Oil the hinge',
    verdict: 'group',
    applies: hasSections,
  },
  {
    name: 'dated-or-numbered',
    example: '## L1: Oil the hinge\n- It squeaked',
    verdict: 'lesson',
    applies: ({ isMarked }) => isMarked,
  },
  {
    name: 'rule-as-heading',
    example: '## Always oil the hinge',
    verdict: 'lesson',
    applies: (heading) =>
      !heading.first &&
      heading.isTitled &&
      heading.section.head.level > 1 &&
      (heading.title.id !== undefined || isRuleLike(heading)),
  },
  {
    name: 'heading-over-prose',
    example: '## Hinges\nThey squeak without oil.',
    verdict: 'lesson',
    applies: ({ first, loose }) =>
      loose.length === 0 &&
      first?.kind === 'paragraph' &&
      !isPlaceholder(first.text) &&
      !/^[(（]/.test(first.text),
  },
  {
    name: 'heading-over-code',
    example: '## Oiling the hinge\n```sh\noil --twice\n```',
    verdict: 'lesson',
    applies: ({ section, first, isTitled, key }) =>
      isTitled && !first && wordCount(key) > 2 && section.own.some(({ kind }) => kind === 'code'),
  },
  {
    name: 'heading-over-one-record',
    example: '## Hinges\n**Mistake:** No oil.\n**Rule:** Oil them.',
    verdict: 'lesson',
    applies: ({ loose, isTitled, fields }) =>
      loose.filter(({ shape }) => shape.kind === 'fields').length === 1 &&
      (loose.length === 1 || (isTitled && (fields.length > 1 || fields[0]?.block.kind === 'paragraph'))),
  },
  {
    name: 'collection',
    example: '## Known metal work gotchas for the boat\n- Oil the hinge',
    verdict: 'group',
    applies: ({ isTitled, loose, key }) =>
      !isTitled || loose.length === 0 || loose.some(({ date }) => date) || holds('collection', key),
  },
  {
    name: 'over-whole-lessons',
    example: '## Looking after the metal parts of a boat\n- **Oil every hinge.** They squeak.',
    verdict: 'group',
    applies: (heading) => {
      const { loose, first } = heading;
      const whole = loose.filter(
        (entry) => isWholeLesson(entry) && (loose.length > 1 || entry.fields.length === 0),
      );
      return loose[0]?.lines[0] === first?.head && whole.length * 2 >= loose.length && !isRuleLike(heading);
    },
  },
  {
    name: 'story-before-a-list',
    example: '## The stuck hatch\nIt rusted over the winter.\n\n- Oil it',
    verdict: 'lesson',
    applies: ({ first, loose, key }) =>
      first?.kind === 'paragraph' &&
      first.head !== loose[0]?.lines[0] &&
      !/[:：]$/.test(first.text) &&
      wordCount(key) > 2,
  },
  {
    name: 'order-over-a-list',
    example: '## Never skip the oil\n- It squeaked',
    verdict: 'lesson',
    applies: (heading) => wordCount(heading.key) > 1 && isRuleLike(heading),
  },
];

export interface Judged extends Heading, Pick<HeadingRule, 'name' | 'verdict'> {
  /** No rule applies, so the heading's length and its neighbours decided. */
  isUnsure: boolean;
}

/** `underCategory`: the heading over them names a category, so they are more likely lessons. */
export function judge(sections: readonly Block[], underCategory: boolean): Judged[] {
  const siblings = sections.map(headingOf);
  const setting = { siblings, forms: groupBy(siblings, ({ form }) => form) };
  const rules = siblings.map((heading) => HEADING_RULES.find(({ applies }) => applies(heading, setting)));
  const categories = siblings.filter(({ key }, at) =>
    rules[at] ? rules[at].verdict === 'group' : wordCount(key) < 3,
  );
  const amongCategories = siblings.length > 2 && categories.length * 2 > siblings.length;
  const expectsLessons =
    !amongCategories && (underCategory || rules.some((rule) => rule?.verdict === 'lesson'));
  const isLong = ({ title }: Heading): boolean =>
    wordCount(keyWithoutRemarks(title.words)) >= (expectsLessons ? 3 : 6);
  // A numbered series is all lessons or all categories.
  const isSeries = siblings.some(
    (heading, at) => heading.title.id && (rules[at] ? rules[at].verdict === 'lesson' : isLong(heading)),
  );
  const judged = siblings.map((heading, at): Judged => {
    const verdict = (heading.title.id ? isSeries : isLong(heading)) ? 'lesson' : 'group';
    return { ...heading, ...(rules[at] ?? { name: 'length-of-heading', verdict }), isUnsure: !rules[at] };
  });
  const numbered = judged.filter(({ title }) => title.id);
  const areLessons = numbered.filter(({ verdict }) => verdict === 'lesson').length * 4 > numbered.length * 3;
  return judged.map((each) =>
    areLessons && each.title.id && each.verdict === 'group' && !hasSections(each)
      ? { ...each, name: 'numbered-series', verdict: 'lesson', isUnsure: true }
      : each,
  );
}
