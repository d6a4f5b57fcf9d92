import assert from 'node:assert/strict';
import fc from 'fast-check';
import { LANGUAGES } from '../../src/core/base/config';
import { newDraft, sectionText, withTopic } from '../../src/core/handoff/briefs/draft';
import { parseDraft } from '../../src/core/handoff/briefs/parse';
import { renderDraft } from '../../src/core/handoff/briefs/render';
import { TEMPLATE_KINDS, TEMPLATES } from '../../src/core/handoff/briefs/templates';
import { addDecision, addFiles, setBody, setTopic, switchTo } from '../../webview/composer/form';
import { Sandbox } from '../support/sandbox';

const HANDOFF = '# Tides\n\n## Done\n- Parsed the feed\n\n## Blockers\n- Which datum?\n';
const METRES = '- **Decision:** Units: metres — **Why:** the charts use them';
const FEET = METRES.replace('metres', 'feet');

/** Changes the text of a section of the template that is showing. */
const edit = (id: string, change: (body: string) => string) => (form) => {
  const index = form.draft.sections.findIndex((section) => section.id === id);
  return setBody(index, change(form.draft.sections[index].body))(form);
};
const after = (form, ...changes) => changes.reduce((each, change) => change(each), form);
const textIn = (form, kind, id) => sectionText(switchTo(kind)(form).draft, id);

describe('switching templates', () => {
  let prefilled;
  before(async () => {
    const sandbox = new Sandbox({ 'HANDOFF.md': HANDOFF });
    await sandbox.call('decide', { topic: 'Units', choice: 'metres', why: 'the charts use them' });
    const { brief, session, message } = (await sandbox.call('brief prefill')).drafts;
    prefilled = { draft: brief, alternates: [session, message] };
  });
  const toFeet = (body: string) => body.replace('metres', 'feet');

  it('takes text along to another template, and keeps what that one has no place for', async () => {
    const { brief, session, message } = (await new Sandbox().call('brief prefill')).drafts;
    const start = {
      draft: brief,
      alternates: [session, message],
      decision: { choice: 'metres', why: 'charts' },
    };
    const changes = [
      setTopic('Tides'),
      setBody(0, 'Goal'),
      setBody(4, 'Draw'),
      setBody(5, 'Lint'),
      addDecision,
    ];
    const form = [...changes, addFiles(['a.ts']), addFiles(['a.ts']), switchTo('message')].reduce(
      (each, change) => change(each),
      start,
    );
    assert.equal(
      renderDraft(form.draft),
      '[HANDOFF] Tides\nGoal: Goal\nKey paths:\n  - `a.ts`\nDecisions and constraints:\n  - **Decision:** metres — **Why:** charts\nNext steps: Draw\n',
    );
    assert.equal(sectionText(switchTo('brief')(form).draft, 'hooks'), 'Lint');

    const rewritten = switchTo('brief')(setBody(0, 'Parsed')(switchTo('session')(form)));
    const done = sectionText(rewritten.draft, 'done');
    assert.equal(done, 'Parsed\n- **Decision:** metres — **Why:** charts');
    assert.equal(sectionText(switchTo('session')(setBody(1, done)(rewritten)).draft, 'done'), 'Parsed');
  });

  it('does not bring back a decision that was corrected in the brief', () => {
    const form = after(
      prefilled,
      edit('done', toFeet),
      switchTo('session'),
      edit('done', (body) => `${body}\n- Drew it`),
    );
    assert.equal(textIn(form, 'brief', 'done'), `- Parsed the feed\n- Drew it\n${FEET}`);
    assert.equal(textIn(form, 'session', 'done'), '- Parsed the feed\n- Drew it');
    assert.equal(textIn(form, 'message', 'decisions'), FEET);
  });

  it('shows in the brief what was corrected or deleted in another template, and the other way round', () => {
    for (const kind of ['session', 'message'] as const) {
      const corrected = after(prefilled, switchTo(kind), edit('decisions', toFeet));
      assert.equal(textIn(corrected, 'brief', 'done'), `- Parsed the feed\n${FEET}`);
      assert.equal(textIn(edit('decisions', () => 'None')(corrected), 'brief', 'done'), '- Parsed the feed');
      assert.equal(textIn(edit('done', () => '- Parsed')(prefilled), kind, 'decisions'), '');
    }
  });

  it('follows a decision in free words as it is retyped key by key, and keeps "None"', () => {
    const free = after(
      prefilled,
      switchTo('session'),
      edit('decisions', () => '- 用米\n  因为海图'),
      switchTo('brief'),
    );
    const keys = [
      ['用米', '用'],
      ['- 用', '- 用英'],
      ['用英', '用英尺'],
      ['海图', '海图\n'],
      [/$/, '- 画了图'],
    ];
    const form = after(
      free,
      ...keys.map(([from, to]) => edit('done', (body) => body.replace(from, to as string))),
    );
    assert.equal(textIn(form, 'session', 'decisions'), '- 用英尺\n  因为海图');
    assert.equal(textIn(form, 'session', 'done'), '- Parsed the feed\n- 画了图');

    const none = after(
      prefilled,
      switchTo('session'),
      edit('decisions', () => 'None'),
      switchTo('brief'),
    );
    assert.equal(textIn(edit('done', () => '- Drew it')(none), 'session', 'decisions'), 'None');
  });

  it('has each line once in the brief and once in the session handoff, after any edits', () => {
    const lines = (text: string) => text.split('\n').filter(Boolean).sort();
    const step = fc.record({
      place: fc.constantFrom(
        ['brief', 'done'],
        ['session', 'done'],
        ['session', 'decisions'],
        ['message', 'decisions'],
      ),
      at: fc.nat(4),
      removed: fc.nat(2),
      added: fc.array(fc.constantFrom(METRES, FEET, '- Parsed', '- Parsed it', '  below', ''), {
        maxLength: 2,
      }),
    });
    fc.assert(
      fc.property(fc.array(step, { maxLength: 12 }), (steps) => {
        let form = prefilled;
        for (const { place, at, removed, added } of steps) {
          const splice = (body: string) =>
            body
              .split('\n')
              .toSpliced(at, removed, ...added)
              .join('\n');
          form = after(form, switchTo(place[0] as 'brief'), edit(place[1], splice));
          const decisions = textIn(form, 'session', 'decisions');
          assert.deepEqual(
            lines(textIn(form, 'brief', 'done')),
            lines(`${textIn(form, 'session', 'done')}\n${decisions}`),
          );
          assert.equal(textIn(form, 'message', 'decisions'), decisions);
        }
      }),
      { numRuns: 300 },
    );
  });

  it("keeps the blockers in a session handoff's state the same as the brief's open questions", () => {
    const answer = (text: string) => edit('questions', () => text);
    const blockers = (form) => textIn(form, 'session', 'state').replace(/^[^]*?(?=- Blockers|$)/, '');
    assert.equal(blockers(prefilled), '- Blockers:\n  - Which datum?');
    assert.equal(blockers(answer('None')(prefilled)), '');
    const retyped = after(
      prefilled,
      answer(''),
      answer('- Which $& port?\n\n- Who pays? '),
      answer('- Who pays?'),
    );
    assert.equal(blockers(retyped), '- Blockers:\n  - Who pays?');
    const there = after(
      prefilled,
      switchTo('session'),
      edit('state', (body) => body.replace('datum', 'port')),
    );
    assert.equal(textIn(there, 'brief', 'questions'), '- Which port?');
  });
});

describe('an unfinished text in a file', () => {
  it('opens again as the same template, with the same sections', () => {
    for (const kind of TEMPLATE_KINDS) {
      for (const language of LANGUAGES) {
        for (const texts of [{}, ...TEMPLATES[kind].sections.map(({ id }) => ({ [id]: 'Half' }))]) {
          const draft = withTopic(newDraft(kind, language, texts), '');
          const read = parseDraft(renderDraft(draft)).draft;
          const said = (each) => TEMPLATES[kind].sections.map(({ id }) => sectionText(each, id));
          assert.deepEqual([read.kind, said(read)], [kind, said(draft)], renderDraft(draft));
        }
      }
    }
  });
});
