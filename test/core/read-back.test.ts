// Whatever is written reads back as it was given, or is refused with nothing changed.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { DEFAULT_CONFIG } from '../../src/core/base/config';
import { HandoffError } from '../../src/core/base/errors';
import { parseHandoff } from '../../src/core/handoff/document';
import { applyItemChanges } from '../../src/core/handoff/item-changes';
import { contentsOf } from '../../src/core/handoff/items';
import { STEP_CHARACTERS } from '../../src/core/handoff/limits';
import { deadEndText } from '../../src/core/handoff/template';
import { insertLesson } from '../../src/core/lessons/insert';
import { parseLessons } from '../../src/core/lessons/lessons';
import { assertAsGiven, awkwardLine, awkwardLines, isAsGiven, lettersOf } from '../support/awkward-text';
import { LESSON_FILES } from '../support/lesson-files';
import { SAMPLES, Sandbox } from '../support/sandbox';

const LANGUAGES = ['en', 'zh', 'ko'] as const;
const language = fc.constantFrom(...LANGUAGES);
const samples = (folder: string, file: string) =>
  readdirSync(join(SAMPLES, folder)).map((name) => readFileSync(join(SAMPLES, folder, name, file), 'utf8'));

/** Counts refusals, so that a writer cannot pass by refusing. */
class Attempts {
  private made = 0;
  private refused = 0;

  async make<Result>(write: () => Result) {
    this.made++;
    try {
      return await write();
    } catch (error) {
      if (!(error instanceof HandoffError) || !['invalid', 'usage'].includes(error.code)) throw error;
      this.refused++;
      return undefined;
    }
  }

  assertFewRefused(share: number) {
    assert.ok(this.refused <= this.made * share, `${this.refused} of ${this.made} were refused.`);
  }
}

describe('a lesson reads back', () => {
  const now = new Date(2026, 10, 2, 14, 30);
  const layouts = [
    '',
    ...samples('lessons', 'lessons.md'),
    ...Object.values(LESSON_FILES).map(([text]) => text),
  ];
  const insert = (text, draft) => insertLesson(text, { now, language: 'en', ...draft }, 'lessons.md');
  const facts = ({ title, rule, date, pinned, retired }) => ({ title, rule, date, pinned, retired });
  const read = (text) => parseLessons(text, 'lessons.md').lessons;

  it('from a selection that holds a label, in a file of one-line bullets', async () => {
    const box = new Sandbox({ 'tasks/lessons.md': '# Lessons\n\n- Oil the hinge\n' });
    const context = 'Build failed. Fix: restart the runner';
    await box.call('lessons add', { title: 'Stuck runner', context, rule: 'Check the runner first' });
    const [, { title, rule, text }] = (await box.call('lessons list')).lessons;
    assert.deepEqual([title, rule], ['Stuck runner', 'Check the runner first']);
    assert.equal(text, `- **Stuck runner** — ${context}. **Rule:** Check the runner first`);
    assert.equal(read(`- ${text.slice(2).replaceAll(' ', '\xa0')}`)[0].rule, rule);
  });

  it('in the layout of its file, with the dashes, labels and pipes of ordinary text', () => {
    const plain = { title: 'Oil the hinge', context: 'It squeaked.', rule: 'Oil it monthly.' };
    const headings = (text) => text.match(/^#+ /gm);
    const departures = [];
    for (const change of [
      { title: 'Hinges — oil them' },
      { title: 'Hinges' },
      { title: 'Fix: oil the hinge' },
      { context: 'It squeaked. Rule: none so far' },
      { rule: 'Oil it. Fix: a new pin' },
      { rule: 'Match a\\.b | c' },
      { rule: '先上油｜再擦干' },
    ]) {
      for (const text of layouts) {
        const draft = { ...plain, ...change };
        const { lesson, text: after } = insert(text, draft);
        assert.deepEqual([lesson.title, lesson.rule], [draft.title, draft.rule], after);
        if (String(headings(after)) !== String(headings(insert(text, plain).text))) departures.push(after);
      }
    }
    // In one file a short bullet would turn its heading into a lesson, and one has no line that a label could not split.
    assert.equal(departures.length, 2, departures.join('\n=====\n'));
  });

  it('with any text, in every layout and language', async () => {
    const attempts = new Attempts();
    const draft = fc.record({ title: awkwardLine, context: awkwardLines, rule: awkwardLines, language });
    for (const [seed, before] of layouts.entries()) {
      const property = fc.asyncProperty(draft, async (given) => {
        const added = await attempts.make(() => insert(before, given));
        if (!added) return;
        const lessons = read(added.text);
        const lesson = lessons.find(({ line }) => line === added.lesson.line);
        assertAsGiven(lesson.title, given.title, added.text);
        if (given.rule.includes('\n'))
          assert.equal(lettersOf(lesson.rule), lettersOf(given.rule), added.text);
        else assertAsGiven(lesson.rule, given.rule, added.text);
        assert.ok(lettersOf(lesson.text).includes(lettersOf(given.context)), added.text);
        assert.ok(
          [null, '2026-11-02'].includes(lesson.date) && !lesson.pinned && !lesson.retired,
          added.text,
        );
        assert.deepEqual(lessons.filter((each) => each !== lesson).map(facts), read(before).map(facts));
      });
      await fc.assert(property, { seed, numRuns: 25 });
    }
    attempts.assertFewRefused(0.02);
  });
});

describe('a decision reads back', () => {
  const layouts = [
    '',
    '# Log\n\n| Date | Topic | Decision | Reason |\n|---|---|---|---|\n| 2026-01-02 | Hull | Oak | It lasts |',
    '- [DECISION] Hull: Oak — It lasts\n',
    '# Log\r\n\r\n## 2026-01-03: Mast\r\n**Decision:** Pine\r\n\r\n## 2026-01-02: Hull\r\n**Decision:** Oak\r\n',
    '## ADR-001: Hull\n### Status\nAccepted\n### Decision\nOak\n',
    '# 决策\n\n- 主题：船体\n- 决定：橡木\n- 理由：耐用\n',
    '---\nstatus: accepted\n---\n# 선체\n\n## 결정\n참나무\n',
    '# Decisions\n\n- **Hull**: Oak\n- **Mast**: Pine\n',
    '\\# Decisions\n\n\\## Hull\n\n\\*\\*Decision:\\*\\* Oak\n\n\\## Mast\n\n\\*\\*Decision:\\*\\* Pine\n',
    '```markdown\n# Decisions\n\n## Hull\nDecision: Oak\n```\n',
    '# Decisions\n\n## Hull\nDecision: Oak\n\n<!-- unclosed\n',
  ];
  const facts = ({ topic, choice, why, author, standing }) => ({ topic, choice, why, author, standing });

  it('with any text, in every layout and language', async () => {
    const [box, attempts] = [new Sandbox(), new Attempts()];
    const listed = async () => (await box.call('decisions', { all: true })).decisions.map(facts);
    const decision = fc.record({
      topic: awkwardLine,
      choice: awkwardLine,
      why: awkwardLine,
      as: awkwardLine,
    });
    for (const [seed, before] of layouts.entries()) {
      box.write('DECISIONS.md', before);
      const earlier = await listed();
      const property = fc.asyncProperty(decision, language, async (given, spoken) => {
        box.write('DECISIONS.md', before);
        const config = { ...DEFAULT_CONFIG, language: spoken };
        if (!(await attempts.make(() => box.call('decide', given, { config }))))
          return assert.equal(box.read('DECISIONS.md'), before);
        const { as: author, ...rest } = given;
        assert.deepEqual(await listed(), [...earlier, { ...rest, author, standing: true }]);
      });
      await fc.assert(property, { seed, numRuns: 30 });
    }
    attempts.assertFewRefused(0.05);
  });
});

describe('an item of a handoff reads back', () => {
  const [, ...shapes] = readFileSync(join(SAMPLES, '../handoff-shapes.txt'), 'utf8').split(/^=== .*\r?\n/m);
  const layouts = [...samples('handoff', 'HANDOFF.md'), ...shapes];
  // A bullet or a box in front of an item is taken for its marker.
  const words = awkwardLine.filter((text) => !/^(?:[-*] |\[x\] )/.test(text));
  const change = fc.oneof(
    fc.record({ next: words }),
    ...['add', 'done', 'blocker'].map((list) => fc.record({ [list]: fc.tuple(words) })),
    fc.record({ tried: fc.tuple(words), why: fc.tuple(words) }),
  );

  function assertListed(text, { next, add, blocker, done, tried, why }, spoken) {
    const { nextAction, steps, blockers, deadEnds } = parseHandoff(text);
    const [given, read] = next
      ? [next, [{ text: nextAction ?? '' }]]
      : add
        ? [add[0], steps.filter((each) => !each.done)]
        : blocker
          ? [blocker[0], blockers.filter((each) => !each.done)]
          : done
            ? [done[0], contentsOf(text).items.filter((each) => each.done)]
            : [deadEndText(tried[0], why[0], spoken), deadEnds];
    assert.ok(
      read.some((each) => isAsGiven(each.text, given)),
      `${given} is not among ${JSON.stringify(read.map((each) => each.text))} in:\n${text}`,
    );
  }
  /** Words that name an item of the file tick or stand for that one, and "None" is no next action. The answer says so. */
  const namesAnother = (notes) =>
    notes.some((note) => /^(?:Ticked|Already|Read as no next action)/.test(note));

  it('with any text, in every layout and language', async () => {
    const attempts = new Attempts();
    const stamps = (text) => ['updated_at', 'git_head'].map((name) => parseHandoff(text).fields[name]?.value);
    for (const [seed, before] of layouts.entries()) {
      const property = fc.asyncProperty(change, language, async (given, spoken) => {
        const changed = await attempts.make(() => applyItemChanges(before, given, spoken));
        if (!changed || namesAnother(changed.notes)) return;
        assertListed(changed.text, given, spoken);
        assert.deepEqual(stamps(changed.text), stamps(before), changed.text);
      });
      await fc.assert(property, { seed, numRuns: 15 });
    }
    attempts.assertFewRefused(0.05);
  });

  it('or is refused with the cause', () => {
    for (const [add, message] of [
      [['Ship it', '[title]'], /"\[title\]" would be read as a placeholder/],
      [['Ship it (cancelled)'], /read as cancelled/],
      [[' \\.a'.repeat(STEP_CHARACTERS / 4)], /would not be read as an item/],
    ] as const)
      assert.throws(() => applyItemChanges('# Handoff\n', { add }, 'en'), { message });
  });

  it('with a date or a branch of its own, which no stamp replaces', async () => {
    const box = new Sandbox();
    box.commit();
    await box.call('init');
    const blocker = ['Last updated: 2020-01-02', 'Branch: `fix/login`'];
    await box.call('update', { blocker });
    await box.call('close');
    for (const text of blocker) assert.ok(box.read('HANDOFF.md').includes(text), box.read('HANDOFF.md'));
  });

  for (const spoken of LANGUAGES) {
    it(`through update and close, with their stamps, in a new ledger in ${spoken}`, async () => {
      const [box, attempts] = [new Sandbox(), new Attempts()];
      await box.call('init', { lang: spoken });
      const before = box.read('HANDOFF.md');
      const property = fc.asyncProperty(change, fc.constantFrom('update', 'close'), async (given, name) => {
        box.write('HANDOFF.md', before);
        const written = await attempts.make(() => box.call(name, given));
        if (!written) return assert.equal(box.read('HANDOFF.md'), before);
        if (namesAnother(written.notes)) return;
        // A close leaves what is done in the archive.
        const isArchived = name === 'close' && 'done' in given;
        const text = isArchived
          ? (await box.call('show', { anchor: written.anchor })).text
          : box.read('HANDOFF.md');
        assertListed(text, given, spoken);
      });
      await fc.assert(property, { seed: LANGUAGES.indexOf(spoken), numRuns: 40 });
      attempts.assertFewRefused(0.1);
    });
  }
});
