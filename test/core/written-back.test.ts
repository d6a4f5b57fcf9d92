import assert from 'node:assert/strict';
import { maskSecrets } from '../../src/core/secrets/secrets';
import { hook } from '../support/hooks';
import { Sandbox } from '../support/sandbox';

// Put together here, so that no scanner takes this file for a leak.
const [ONE, TWO] = ['aB3dE5fG7hJ9', 'kL2mN4pQ6rS8'].map((part) => `ghp_${part.repeat(3)}`);
const handoff = (...items) => `# H\n\n## Next steps\n\n${items.map((item) => `- [ ] ${item}\n`).join('')}`;
const project = (text) => new Sandbox({ 'HANDOFF.md': text });
const holds = (box, words) => assert.ok(box.read('HANDOFF.md').includes(words), box.read('HANDOFF.md'));

describe('a masked text that is written back', () => {
  it('keeps the words of the briefing, and is not refused', async () => {
    const box = project(handoff(`revoke \`${ONE}\` and ${TWO} soon`));
    const [line] = /- \[ \] revoke.*?soon/.exec(JSON.stringify(await hook(box, 'start')));
    assert.match(line, /\[secret\]/);
    const { notes } = await box.call('update', { text: `${handoff('more')}${line}\n` });
    holds(box, `- [ ] more\n- [ ] revoke \`${ONE}\` and ${TWO} soon\n`);
    assert.match(notes[0], /words behind \[secret\] are kept/);
  });

  for (const [shown, whole] of [
    ['* [x] revoke \\[secret\\] soon\r', `* [x] revoke ${ONE} soon`],
    ['next_action: revoke [secret] soon', `next_action: revoke ${ONE} soon`],
    ['- revoke [secret] soon — asked Kim', `- revoke ${ONE} soon — asked Kim`],
  ]) {
    it(`keeps them in ${JSON.stringify(shown)}`, async () => {
      const box = project(handoff(`revoke ${ONE} soon`));
      await box.call('update', { text: `# H\n\n${shown}\n` });
      holds(box, whole);
    });
  }

  it('keeps a key of many lines', async () => {
    const key = ['BEGIN', 'END']
      .map((edge) => `-----${edge} RSA PRIVATE KEY-----`)
      .join(`\n${ONE.slice(4)}\n`);
    const box = project(`${handoff('a')}\n${key}\n\nAnd ${TWO}.\n`);
    await box.call('update', { text: `${maskSecrets(box.read('HANDOFF.md'))}More.\n` });
    holds(box, `${key}\n\nAnd ${TWO}.\nMore.`);
  });

  it('tells lines that look alike apart by what they stand under', async () => {
    const [live, test] = [`## Live\n\nkey ${ONE}\n\n`, `## Test\n\nkey ${TWO}\n\n`];
    const box = project(`# H\n\n${live}${test}`);
    await box.call('update', { text: maskSecrets(`# H\n\n${test}${live}`) });
    holds(box, `${test}${live}`.trim());
  });

  it('says so where the words cannot be told, and keeps the earlier text', async () => {
    for (const item of ['ask about [secret]', 'use [secret]']) {
      const box = project(handoff(`use ${ONE}`, `use ${TWO}`));
      const { notes } = await box.call('update', { text: handoff(item) });
      holds(box, item);
      assert.match(notes[0], /cannot be told in "- \[ \] \w+.*\[secret\]"/);
      const [{ revision }] = (await box.call('overwritten list')).texts;
      await box.call('overwritten restore', { revision, allowSecrets: true });
      holds(box, TWO);
    }
  });

  it('gets the words of an overwritten copy, if that is allowed', async () => {
    const box = project(handoff(`use ${ONE}`));
    await box.call('update', { text: handoff(`use ${TWO}`, 'more'), allowSecrets: true });
    const [{ revision }] = (await box.call('overwritten list')).texts;
    const { text } = await box.call('overwritten show', { revision });
    await assert.rejects(box.call('update', { text }), { code: 'secret' });
    await box.call('close', { text, allowSecrets: true });
    holds(box, `use ${ONE}`);
  });

  it('gets the words of an archived state', async () => {
    const box = project(handoff(`use ${ONE}`));
    await box.call('close', { text: handoff('other'), allowSecrets: true });
    const { text } = await box.call('show', { anchor: 'H-0001' });
    await box.call('update', { text: `${text}\n- [ ] more\n`, allowSecrets: true });
    holds(box, `use ${ONE}`);
  });

  it('does not bring back what was masked in the file on purpose', async () => {
    const box = project(handoff(`use ${ONE}`));
    await box.call('update', { text: handoff('other') });
    box.write('HANDOFF.md', handoff('use [secret]', 'other'));
    const { notes } = await box.call('update', { text: handoff('use [secret]', 'other', 'more') });
    holds(box, 'use [secret]');
    assert.deepEqual(notes, []);
  });
});

describe('an item that is named as it was shown', () => {
  for (const words of [
    'revoke [secret] at the bank',
    'revoke [secret]',
    'revoke [secret] at the bank — did',
  ]) {
    it(`is ticked by "${words}"`, async () => {
      const box = project(handoff(`revoke **${ONE}** at the bank`, `keep ${TWO}`));
      await box.call('update', { done: [words] });
      holds(box, `- [x] revoke **${ONE}** at the bank`);
      assert.equal(box.read('HANDOFF.md').match(/\[x\]|\[secret\]/g).length, 1);
    });
  }

  it('is not added twice, and becomes the next action whole', async () => {
    const box = project(handoff(`revoke ${ONE}`));
    await box.call('update', { add: ['revoke [secret]'], next: 'revoke [secret]' });
    holds(box, `next_action: revoke ${ONE}`);
    assert.equal(box.read('HANDOFF.md').match(/\[ \]|\[secret\]/g).length, 1);
  });

  it('is not guessed among several', async () => {
    const box = project(handoff(`revoke ${ONE}`, `revoke ${TWO}`));
    await assert.rejects(box.call('update', { done: ['revoke [secret]'] }), { code: 'ambiguous' });
  });
});
