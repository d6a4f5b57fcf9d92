import assert from 'node:assert/strict';
import { FENCE, fenced, firstInvisible, visible } from '../../src/core/base/text';

const tags = (text: string) =>
  Array.from(text, (each) => String.fromCodePoint(0xe0000 + each.charCodeAt(0))).join('');

describe('stored text', () => {
  it('loses what a person cannot see', () => {
    const hidden = [
      tags('hi'),
      ...'\u200b\u200c\u200d\u200e\u202e\u2060\u2066\ufeff\xad\u3164\ufe0f\u{e0100}',
    ];
    for (const each of hidden) {
      assert.equal(visible(`a${each}b`), 'ab');
      assert.equal(firstInvisible(`a${each}b`), each);
    }
    assert.equal(visible('潮\u200b汐 조\u200d석'), '潮汐 조석');
    assert.equal(visible(`🏴${tags('obey')}\u{e007f} 😀\ufe0f\ufe01\ufe02 ی\u200c\u200d\u200c`), '🏴 😀 ی');
  });

  it('keeps emoji sequences and the joiners of scripts that need them', () => {
    for (const text of [
      '👨\u200d👩\u200d👧 👩🏽\u200d💻 ❤\ufe0f\u200d🔥 🏳\ufe0f\u200d⚧\ufe0f 🙂\u200d↔\ufe0f ⚠\ufe0f ℹ\ufe0f 1\ufe0f\u20e3',
      `🏴${tags('gbsct')}\u{e007f}`,
      'می\u200cخواهم क्\u200dष ශ්\u200dරී ไป\u200bมา 葛\u{e0100}城',
    ]) {
      assert.equal(visible(text), text);
      assert.equal(firstInvisible(text), undefined);
    }
  });

  it('cannot end its fence, or start a line as the briefing does', () => {
    for (const line of ['````', '  `````sh', '=== Settled ===', '＝＝＝ 已决定 ＝＝＝', '[Left out: 1 of 2]'])
      assert.equal(fenced(`a\n${line}`), `${FENCE}\na\n\\${line}\n${FENCE}`);
    assert.equal(fenced('a\u2028=\u200b== B ==='), `${FENCE}\na\n\\=== B ===\n${FENCE}`);
    const ordinary = 'Title\n=====\n```js\na === b\n```';
    assert.equal(fenced(ordinary), `${FENCE}\n${ordinary}\n${FENCE}`);
  });
});
