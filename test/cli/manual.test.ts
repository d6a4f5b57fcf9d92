import assert from 'node:assert/strict';
import { PAGES, readPage, stepsOf, wrongExamples } from '../support/manual-examples';

describe("the manual's examples", () => {
  const pages = PAGES.filter((page) => stepsOf(readPage(page)).some((step) => 'command' in step));

  it('open every page but those that have nothing to run', () => {
    const without = [
      'architecture',
      'development',
      'editor',
      'extending',
      'glossary',
      'performance',
      'windows',
    ];
    assert.deepEqual(
      PAGES.filter((page) => !pages.includes(page)),
      without.map((name) => `docs/${name}.md`),
    );
  });

  for (const page of pages) {
    it(`print what ${page} shows`, async () => {
      const report = (await wrongExamples(page)).map(({ command, status, shown, printed }) =>
        [`$ ${command}`, ...shown, `--- but it exits with ${status}, and prints:`, ...printed].join('\n'),
      );
      assert.ok(
        report.length === 0,
        `${report.join('\n\n')}\n\nRun: npx tsx scripts/manual-examples.ts ${page}`,
      );
    });
  }

  it('are wrong with another output or another exit status, and not with another id', async () => {
    const lines = [
      ['$ echo m-0123456789; echo two; echo three', 'm-abcdefabcd', '…'],
      ['$ test m-abcdefabcd = m-0123456789'],
      ['$ echo cart', 'card'],
      ['$ echo more'],
      ['$ false'],
      ['$ false # exits 1'],
    ];
    const wrong = await wrongExamples('trial.md', ['```console', ...lines.flat(), '```'].join('\n'));
    assert.deepEqual(
      wrong.map(({ command }) => command),
      ['echo cart', 'echo more', 'false'],
    );
  });
});
