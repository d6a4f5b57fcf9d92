import assert from 'node:assert/strict';
import { listed, say, step, stepsIn, word, ENGLISH } from '../../src/core/base/phrase';
import { TABLES } from '../../src/core/translations/tables';
import { localeOf, translatorFor } from '../../src/core/translations/translate';
import { phrasesInSource } from '../support/phrases';

const placeholders = (template = '') => [...new Set(template.match(/(?<=\{)\w+(?=[|}])/g))].sort().join();
const hasWords = (template = '') => /\p{L}/u.test(template.replace(/\{[^}]*\}/g, ''));

describe('errors and findings as data', () => {
  const rows = TABLES.flatMap((table) => Object.entries(table));
  const translations = new Map(rows);
  let phrases: ReturnType<typeof phrasesInSource>;
  before(() => (phrases = phrasesInSource()));

  it('gives each phrase an id of its own, written out', () => {
    assert.deepEqual(
      phrases.filter(({ id, template }) => !template || !/^[a-z]+(-[a-z\d]+)*$/.test(id ?? '')),
      [],
    );
    assert.deepEqual(
      phrases.filter(({ id }, at) => phrases.findIndex((other) => other.id === id) !== at),
      [],
    );
  });

  it('translates each phrase once, and nothing else', () => {
    assert.deepEqual(
      phrases.filter(({ id, template }) => hasWords(template) && !translations.has(id ?? '')),
      [],
    );
    const ids = rows.map(([id]) => id);
    assert.deepEqual(
      ids.filter((id, at) => ids.indexOf(id) !== at || !phrases.some((phrase) => phrase.id === id)),
      [],
    );
  });

  it('keeps the placeholders, in the script of each language', () => {
    const broken = phrases.filter(({ id, template }) => {
      const row = translations.get(id ?? '');
      if (!row) return false;
      const isInScript = /\p{Script=Han}/u.test(row[0]) && /\p{Script=Hangul}/u.test(row[1]);
      return (
        (hasWords(template) && !isInScript) ||
        row.some((text) => placeholders(text) !== placeholders(template) || /\{\w+\|/.test(text))
      );
    });
    assert.deepEqual(broken, []);
  });

  it('names commands and flags only as steps, which each surface words its own way', () => {
    const spelled = /[`"]handoff [a-z]|(?:^|\s)--[a-z]/;
    // These answer a command line that gave the flags.
    const aboutFlags = (id = '') => id.startsWith('flags-');
    assert.deepEqual(
      phrases.filter(({ id, template = '' }) => spelled.test(template) && !aboutFlags(id)),
      [],
    );
  });

  it("leaves braces and dollar signs in a user's text as they are", () => {
    assert.equal(word(say('x', '{a} and {b}', { a: '{b} $& $1', b: '{a}' })), '{b} $& $1 and {a}');
  });

  it('words counts, lists, inner phrases and steps', () => {
    const inner = say('inner', '{count|file}', { count: 1 });
    const steps = [step('accept', 'H-0001'), step('--force')];
    const phrase = say('outer', '{inner}: {steps}.', { inner, steps: listed(steps, ' or ') });
    assert.equal(word(phrase), '1 file: `handoff accept H-0001` or --force.');
    assert.deepEqual(stepsIn(phrase), steps);
  });

  for (const [env, expected] of [
    [{ LANG: 'zh_CN.UTF-8' }, '请重试。'],
    [{ LANG: 'zh-cn' }, '请重试。'],
    [{ LANG: 'en_US.UTF-8', LC_MESSAGES: 'ko_KR.UTF-8' }, '다시 시도하세요.'],
    [{ LANG: 'ko_KR.UTF-8', LC_ALL: 'C' }, 'Try again.'],
    [{ LANG: 'ko', LC_ALL: '' }, '다시 시도하세요.'],
    [{ LANG: 'kok_IN' }, 'Try again.'],
    [{ LANG: 'zh_TW.UTF-8' }, 'Try again.'],
    [{}, 'Try again.'],
  ] as const) {
    it(`speaks the language of ${JSON.stringify(env)}`, () => {
      const voice = { ...ENGLISH, translate: translatorFor(localeOf(env)) };
      assert.equal(word(say('try-again', 'Try again.'), voice), expected);
    });
  }
});
