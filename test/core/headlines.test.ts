import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ERROR_HEADLINES, FINDING_HEADLINES, withHeadline } from '../../src/extension/platform/headlines';
import { REPO } from '../support/sandbox';

/** In files that make findings: the hyphenated words given as `code`, or to a `warning` or `report` helper. */
function findingCodes() {
  const sources = readdirSync(join(REPO, 'src'), { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.ts'))
    .map((name) => readFileSync(join(REPO, 'src', name), 'utf8'))
    .filter((text) => /\bseverity\b|\bwarning\(/.test(text));
  const places = /\bcode:(?:[^,;]*\?)?[^,;]*|\b(?:warning|report)\(\s*(?:'\w+',\s*)?'[^']*'/g;
  const codes = sources
    .flatMap((text) => text.match(places) ?? [])
    .flatMap((place) => place.match(/(?<!=== ')(?<=')[a-z]+(?:-[a-z]+)+(?=')/g) ?? []);
  return [...new Set(codes)].sort();
}

describe('translated headlines', () => {
  // For errors, the table's type says the same.
  it('exist for the code of every finding, and for no other', () => {
    assert.deepEqual(Object.keys(FINDING_HEADLINES).sort(), findingCodes());
  });

  it('are in the script of their language', () => {
    for (const [chinese, korean] of [
      ...Object.values(ERROR_HEADLINES),
      ...Object.values(FINDING_HEADLINES),
    ]) {
      assert.match(chinese, /^\p{Script=Han}+$/u);
      assert.match(korean, /^[\p{Script=Hangul} ]+$/u);
    }
  });

  it('come before the detail, in Chinese and Korean only', () => {
    assert.deepEqual(
      ['zh-cn', 'ko', 'en', 'de'].map((language) =>
        withHeadline(language, ERROR_HEADLINES.internal, 'Oops.'),
      ),
      ['内部错误：Oops.', '내부 오류: Oops.', 'Oops.', 'Oops.'],
    );
  });
});
