/** Each rule's example must be read by that very rule, or the rule is dead. */
import assert from 'node:assert/strict';
import { parseLog } from '../../src/core/decisions/parse';
import { holderOf, MARKED_RULES } from '../../src/core/decisions/records';
import { readUnlabelled, UNLABELLED_RULES } from '../../src/core/decisions/unlabelled';
import { parseHandoff } from '../../src/core/handoff/document';
import { NEXT_RULES } from '../../src/core/handoff/next-rules';
import { BRANCH_RULES } from '../../src/core/handoff/stated-branch';
import { DATE_RULES } from '../../src/core/handoff/stated-date';
import { HEADING_RULES, judge } from '../../src/core/lessons/judge';
import { parseLessons } from '../../src/core/lessons/lessons';
import { LOOSE_RULES } from '../../src/core/lessons/loose';
import { LEXICON } from '../../src/core/lexicon/languages';
import { anyOf, byLanguage } from '../../src/core/lexicon/match';
import { ROLES } from '../../src/core/lexicon/roles';
import { parseMarkdown } from '../../src/core/markdown/parse';

function examples(title, rules, check) {
  describe(`the rules for ${title}`, () => {
    for (const rule of rules) it(`read the example of ${rule.name} by that rule`, () => check(rule));
  });
}

const lineOf = (text: string, words: RegExp) => text.split('\n').findIndex((line) => words.test(line)) + 1;

examples('the next action', NEXT_RULES, ({ name, example, guess }) => {
  const text = `# Boat\n\n${example}`;
  const { nextAction, sources, doubts } = parseHandoff(text);
  assert.match(nextAction, /^(sand the deck|fix the rudder)/i);
  const line = lineOf(text, /sand the deck|fix the rudder/i);
  assert.deepEqual(
    [sources.nextAction, doubts.length],
    [{ rule: name, line, guessed: Boolean(guess) }, guess ? 1 : 0],
  );
});

examples('the date', DATE_RULES, ({ name, example, guessed = false }) => {
  const { updated, sources } = parseHandoff(example);
  assert.deepEqual(
    [updated, sources.updated],
    ['2026-03-04', { rule: name, line: lineOf(example, /2026/), guessed }],
  );
});

examples('the branch', BRANCH_RULES, ({ name, example }) => {
  const { branch, sources } = parseHandoff(example);
  assert.deepEqual(
    [branch, sources.branch],
    ['fix/deck', { rule: name, line: lineOf(example, /fix/), guessed: false }],
  );
});

examples('headings in a lessons file', HEADING_RULES, ({ name, example }) => {
  assert.equal(judge(parseMarkdown(example).blocks, false)[0].name, name);
});

examples('lessons without a heading', LOOSE_RULES, ({ name, example }) => {
  const { lessons } = parseLessons(example, 'lessons.md');
  assert.deepEqual(
    lessons.map(({ source, rule }) => [source.rule, rule.slice(0, 4)]),
    [[name, 'Oil ']],
  );
});

examples('marked decisions', MARKED_RULES, ({ name, example }) => {
  const { decisions } = parseLog(example);
  assert.deepEqual(
    decisions.map(({ source, topic, choice }) => [source.rule, topic, choice]),
    [[name, 'Hull', 'Oak']],
  );
});

examples('unmarked decisions', UNLABELLED_RULES, ({ name, example, verdict }) => {
  const { blocks } = parseMarkdown(example);
  const section = blocks.at(-1);
  const setting = {
    isParent: section.sections.length > 0,
    isCategory: false,
    isMarkedLog: blocks.length > 1,
  };
  assert.equal(readUnlabelled(holderOf(section, section.children), setting).rule.name, name);
  const { decisions, unread } = parseLog(example);
  const isRead = decisions.some(({ source }) => source.rule === name);
  assert.deepEqual(
    [isRead, unread.length],
    [verdict === 'section' || verdict === 'items', Number(verdict === 'unread')],
  );
});

describe('the lexicon', () => {
  it('has a pattern for each role that matches neither nothing nor anything', () => {
    for (const role of Object.keys(ROLES)) {
      const whole = new RegExp(`^${anyOf(role)}$`, 'i');
      assert.deepEqual([role, whole.test(''), whole.test('qqq zzz')], [role, false, false]);
      assert.ok(LEXICON.en[role], role);
    }
  });

  it('has twelve months or none in each language', () => {
    assert.deepEqual(new Set(byLanguage('months').map(({ length }) => length)), new Set([0, 12]));
  });
});
