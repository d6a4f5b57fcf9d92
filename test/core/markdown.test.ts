import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { carryOver } from '../../src/core/handoff/carry-over';
import { describeHandoff } from '../../src/core/handoff/describe';
import { parseHandoff } from '../../src/core/handoff/document';
import { setHeaderFields } from '../../src/core/handoff/header';
import { emptyIndex, withRows } from '../../src/core/ledger/index-edit';
import { parseIndex, rowValues } from '../../src/core/ledger/index-table';
import { oneLine, splitLines } from '../../src/core/base/text';
import { joinLines } from '../../src/core/markdown/blocks';
import { escapeInline, plainText } from '../../src/core/markdown/inline';
import { linesOf } from '../../src/core/markdown/parse';
import { decode, encode } from '../../src/core/store/encoding';
import { Sandbox } from '../support/sandbox';

const SEEDED = { seed: 2026, numRuns: 500 };
const MARKS = [
  '\n',
  '\n',
  '\r\n',
  '\r',
  '# ',
  '## Next',
  '- ',
  '- [x] ',
  '1. ',
  '  ',
  '```',
  '---',
  '<!--',
  '-->',
  '|',
  '\\',
  '**',
  '`',
  '> ',
  '[',
  '](',
  'Date: 2026-01-02',
  '下一步',
  '<',
  '&amp;',
  '_',
];
const markdown = fc
  .array(
    fc.oneof(
      fc.constantFrom(...MARKS),
      fc.constantFrom(...MARKS),
      fc.string({ unit: 'grapheme', maxLength: 4 }),
    ),
    { maxLength: 40, size: 'max' },
  )
  .map((parts) => parts.join(''));

describe('the readers, fuzzed', () => {
  it('decode any bytes so that encoding gives them back', () => {
    const property = fc.property(
      fc.uint8Array({ maxLength: 24 }),
      fc.constantFrom('', '\xff\xfe', '\xfe\xff', '\xef\xbb\xbf'),
      (rest, mark) => {
        const bytes = Buffer.concat([Buffer.from(mark, 'latin1'), rest]);
        const decoded = decode(bytes);
        assert.deepEqual(encode(decoded.text, decoded), bytes);
      },
    );
    fc.assert(property, SEEDED);
  });

  it('scan any text without losing a character, and read it as a handoff', () => {
    const property = fc.property(markdown, (text) => {
      assert.equal(joinLines(linesOf(text)), text);
      assert.equal(parseHandoff(text).lineCount, splitLines(text).length);
      assert.notEqual(describeHandoff(text).title, '');
      assert.equal(carryOver(text), text);
    });
    fc.assert(property, SEEDED);
  });

  it('set header fields that read back, and keep every line', () => {
    const property = fc.property(markdown, (text) => {
      const stamped = setHeaderFields(text, { archive_anchor: 'H-0042' });
      assert.equal(parseHandoff(stamped).fields.archive_anchor?.value, 'H-0042');
      const written = (each: string) =>
        splitLines(each).filter((line) => line && line !== 'archive_anchor: H-0042');
      assert.deepEqual(written(stamped), written(text));
    });
    fc.assert(property, SEEDED);
  });

  it('put any title in one index cell, whatever follows the table', () => {
    const property = fc.property(markdown, markdown, (title, trailer) => {
      const row = { anchor: 'H-0001', time: 't', lines: '1-2', title, keywords: 'k', volume: '' };
      const text = withRows(parseIndex(`${emptyIndex('en')}\n${trailer}`), [row]);
      assert.deepEqual(parseIndex(text).rows.map(rowValues), [{ ...row, title: oneLine(title) }]);
      assert.ok(text.endsWith(`\n${trailer}`));
    });
    fc.assert(property, SEEDED);
  });

  it('find the headings that markdown-it finds', () => {
    const blocks = fc.constantFrom(
      '# a',
      '### b ##',
      '#no',
      'text',
      '- item',
      '```',
      '````js',
      '~~~',
      '``` a ` b',
      '    # code',
      '***',
      'c\n===',
    );
    const property = fc.property(fc.array(blocks, { maxLength: 12 }), (parts) => {
      const text = parts.join('\n\nwords\n\n');
      const oracle = new MarkdownIt().parse(text, {}).filter(({ type }) => type === 'heading_open');
      const headings = linesOf(text).filter(({ kind }) => kind === 'heading');
      assert.deepEqual(
        headings.map(({ number, level }) => `${number} h${level}`),
        oracle.map(({ map, tag }) => `${map[0] + 1} ${tag}`),
      );
    });
    fc.assert(property, SEEDED);
  });
});

describe('paths and globs', () => {
  const PATHS = [
    'Lint src/**/*.ts and test/**/*.ts',
    'Ignore **/*.js and **/dist/**',
    'Move tests into src/__tests__/',
    'Never edit pkg/__init__.py or __tests__/a.ts, __init__.py or __pycache__',
    'Open C:\\Users\\me\\_build\\*.txt',
    'Run *_test.go and *.spec.ts in _site/ and _layouts/a_b.html',
  ];

  for (const text of PATHS) {
    it(`stay whole in "${text}"`, async () => {
      assert.deepEqual([text, `**Do:** ${text}`, escapeInline(text)].map(plainText), [
        text,
        `Do: ${text}`,
        text,
      ]);
      const box = new Sandbox({ 'HANDOFF.md': `# H\n\n## Next\n\n- [ ] ${text}\n` });
      await box.call('lessons add', { title: 't', context: 'c', rule: text });
      const briefing = (await box.call('resume')).text;
      assert.ok(briefing.includes(`): ${text}\n`) && briefing.includes(`) ${text}\n`), briefing);
    });
  }

  it('lose the emphasis around them', () => {
    const written =
      '**src/a.ts**, **docs/**, *b.ts*, __two words__, _c_, ***d***, **e**/**f** and **C:\\g\\h**';
    assert.equal(plainText(written), 'src/a.ts, docs/, b.ts, two words, c, d, e/f and C:\\g\\h');
  });
});

describe('one operation', () => {
  it('parses no text twice', async () => {
    const box = new Sandbox({
      'HANDOFF.md': '# Once\n\nDate: 2026-01-01\n\n## Next\n\n- [ ] Load\n- [ ] Fire\n',
    });
    const { prototype } = new (createRequire(__filename)('markdown-it'))().block.constructor;
    const { tokenize } = prototype;
    const parsed = [];
    prototype.tokenize = function (state, start, end) {
      if (state.level === 0) parsed.push(joinLines(state.env.lines));
      return tokenize.call(this, state, start, end);
    };
    await box
      .call('close', { done: ['Load'], add: ['Glaze'] })
      .finally(() => (prototype.tokenize = tokenize));
    assert.ok(parsed.length > 0);
    assert.deepEqual(parsed, [...new Set(parsed)]);
  });
});
