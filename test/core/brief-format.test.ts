import assert from 'node:assert/strict';
import fc from 'fast-check';
import { LANGUAGES } from '../../src/core/base/config';
import { isFilled, missingSections } from '../../src/core/handoff/briefs/completeness';
import { newDraft, sectionText, withSection } from '../../src/core/handoff/briefs/draft';
import { parseDraft } from '../../src/core/handoff/briefs/parse';
import { renderDraft } from '../../src/core/handoff/briefs/render';
import { TEMPLATES } from '../../src/core/handoff/briefs/templates';

const STRUCTURED = ['brief', 'session', 'message'] as const;
const missing = (text, kind?) => missingSections(parseDraft(text, kind).draft).map(({ id }) => id);
const words = (text) => text.match(/[\p{L}\p{N}]+/gu) ?? [];

const awkward = fc
  .array(
    fc.constantFrom(
      ...[
        '## Next Steps',
        '# Context',
        '### Key Files',
        '## 下一步',
        '##上下文',
        '\\## Key Files',
        '\\# a\n\\# b\n\\# c',
      ],
      ...[
        '```',
        '````js',
        '~~~',
        '- ```',
        '  ```',
        '> ```',
        '<!--',
        '-->',
        '<!-- note -->',
        '<!-->',
        '---',
        '===',
        'Key Files',
      ],
      ...[
        'Goal: fake',
        '**Verify:** fake',
        '[HANDOFF] fake',
        'key: value',
        '',
        ' ',
        '    code',
        '- item',
        '한글',
        '#',
        '| a |',
      ],
    ),
    { maxLength: 9 },
  )
  .map((lines) => lines.join('\n'));

describe('brief formats', () => {
  for (const kind of STRUCTURED) {
    for (const language of LANGUAGES) {
      it(`reads back a ${kind} in ${language}, and finds its skeleton unfilled`, () => {
        const { sections } = TEMPLATES[kind];
        const texts = Object.fromEntries(sections.map(({ id }) => [id, `About ${id}\n- 第二行`]));
        const { draft } = parseDraft(renderDraft(newDraft(kind, language, texts)));
        assert.deepEqual([draft.kind, draft.language, missingSections(draft)], [kind, language, []]);
        assert.deepEqual(Object.fromEntries(draft.sections.map(({ id, body }) => [id, body])), texts);
        assert.deepEqual(
          missing(renderDraft(newDraft(kind, language), { hints: true })),
          sections.filter(({ needs }) => needs !== 'optional').map(({ id }) => id),
        );
      });
    }

    it(`keeps any text inside its own section of a ${kind}`, () => {
      const ids = TEMPLATES[kind].sections.map(({ id }) => id);
      const bodies = fc.array(awkward, { minLength: ids.length + 1, maxLength: ids.length + 1 });
      fc.assert(
        fc.property(bodies, ([preamble, ...rest]) => {
          const texts = Object.fromEntries(ids.map((id, index) => [id, `${rest[index]}\n${id}`]));
          const { draft } = parseDraft(renderDraft(newDraft(kind, 'en', { ...texts, preamble })), kind);
          assert.deepEqual(
            draft.sections.map(({ id }) => id),
            ids,
          );
          assert.deepEqual(words(draft.preamble), words(preamble));
          for (const id of ids) assert.deepEqual(words(sectionText(draft, id)), words(texts[id]));
        }),
        { seed: 3, numRuns: 300 },
      );
    });

    it(`loses no word of any text that is opened as a ${kind}`, () => {
      fc.assert(
        fc.property(fc.array(fc.oneof(awkward, fc.string({ unit: 'binary-ascii' }))), (parts) => {
          const text = parts.join('\n');
          const kept = words(renderDraft(parseDraft(text, kind).draft)).join('');
          let at = 0;
          for (const word of words(text)) assert.ok((at = kept.indexOf(word, at)) >= 0, word);
        }),
        { seed: 4, numRuns: 300 },
      );
    });
  }

  const HAND_WRITTEN = `---
author: someone
---
# Agent Context Handoff — tides
> for the night shift

## 1. 📍 CONTEXT
Tide tables.


## Glossary
ebb: going out
## What we accomplished (so far)

### Key Files
Parsed the feed.

## 关键文件 Key Files
- \`src/tide.ts\`

Open Questions
--------------
None.

## Next steps:
1. Draw it.

## Workflow Hooks
N/A`;

  it('gives a hand-written brief back byte for byte, and changes only the section that was edited', () => {
    const { draft, lines } = parseDraft(HAND_WRITTEN);
    assert.deepEqual(missingSections(draft), []);
    assert.deepEqual(lines, [7, 11, 13, 18, 21, 25, 28]);
    assert.equal(renderDraft(draft), HAND_WRITTEN);
    assert.equal(
      renderDraft(withSection(draft, 'next', '1. Print it.')),
      HAND_WRITTEN.replace('Draw', 'Print'),
    );
  });

  it('reads CRLF, decomposed Hangul and escaped Markdown alike', () => {
    const text = renderDraft(newDraft('brief', 'ko', { context: '조수표', hooks: '없음' }));
    for (const variant of [
      text.replaceAll('\n', '\r\n'),
      text.normalize('NFD'),
      text.replace(/^#/gm, '\\#'),
    ]) {
      assert.deepEqual(missing(variant), ['done', 'files', 'questions', 'next']);
    }
  });

  it('takes no heading in a code fence for a section', () => {
    assert.equal(missing('# Agent Context Handoff\n```\n## Context\nfake\n```\n').length, 6);
  });

  it('writes a message in the short form, without its blank optional lines', () => {
    const draft = newDraft('message', 'ko', {
      title: '조수표',
      context: '표 완성',
      next: '1) 그리기\n2) 검사',
    });
    assert.equal(renderDraft(draft), '[HANDOFF] 조수표\n목표: 표 완성\n다음 단계:\n  1) 그리기\n  2) 검사\n');
  });

  it('counts neither blanks nor placeholders as content', () => {
    const unfilled = [
      '',
      ' \n',
      '- ',
      '1.',
      '- [ ]',
      '...',
      'TODO',
      '- TBD',
      '<describe it>',
      '[what we did]',
      '{{x}}',
    ];
    unfilled.push(
      '<!-- a\nb -->',
      '### Decisions',
      '- **Decision:** [what] — Why: [why]',
      '| a | b |\n|---|---|',
      '```\n```',
      '待补充',
    );
    for (const body of unfilled) assert.equal(isFilled(body, 'answer'), false, body);
    const filled = [
      'x',
      '<!-- hint --> Real',
      '[plan](plan.md)',
      '<https://example.com>',
      '```\n[a]\n```',
      'TODO: fix the tide',
      '`app/[id].tsx`',
    ];
    for (const body of filled) assert.equal(isFilled(body), true, body);
  });

  it('accepts "None" only where there may be nothing to say', () => {
    for (const none of ['None', '- none.', '无', '없음', '_N/A_']) {
      const texts = Object.fromEntries(TEMPLATES.brief.sections.map(({ id }) => [id, none]));
      assert.deepEqual(missing(renderDraft(newDraft('brief', 'en', texts))), [
        'context',
        'done',
        'files',
        'next',
      ]);
    }
  });

  it('copes with a 1 MB line of any mark', () => {
    for (const mark of ['[', '<!--', '`', ' ', '#', '{', '\\']) {
      const body = `x${mark.repeat(2 ** 20 / mark.length)}x`;
      assert.equal(missing(renderDraft(newDraft('brief', 'en', { context: body }))).length, 5);
    }
  });

  it('gives back a text of 100,000 sections', () => {
    const text = '## a\n'.repeat(100_000);
    assert.ok(renderDraft(parseDraft(text, 'brief').draft).startsWith(text));
  });
});
