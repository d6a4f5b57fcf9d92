import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import MarkdownIt from 'markdown-it';
import { currentPage, PAGE } from '../../scripts/cli-reference';
import { REPO } from '../support/sandbox';

describe('the manual', () => {
  it('lists the commands and settings that exist', async () => {
    assert.ok(readFileSync(PAGE, 'utf8') === (await currentPage()), 'Run: npx tsx scripts/cli-reference.ts');
  });

  it('has no broken link', () => {
    const pages = ['README.md', ...readdirSync(join(REPO, 'docs')).map((name) => `docs/${name}`)];
    const broken = pages
      .filter((page) => page.endsWith('.md'))
      .flatMap((page) => {
        const html = new MarkdownIt().render(readFileSync(join(REPO, page), 'utf8'));
        const targets = Array.from(html.matchAll(/(?:href|src)="(?!\w+:)([^"#]+)/g), ([, target]) => target);
        return targets
          .filter((target) => !existsSync(join(REPO, dirname(page), target)))
          .map((target) => `${page}: ${target}`);
      });
    assert.deepEqual(broken, []);
  });
});
