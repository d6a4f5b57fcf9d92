import assert from 'node:assert/strict';
import { BOARD_DRAWING } from '../../scripts/extension-page/board-drawing';
import { changelogPage, detailsPage } from '../../scripts/extension-page/page';
import { Sandbox } from '../support/sandbox';

const README = `# Tides

![The Board](docs/images/board.png)

<!-- repository only -->

npm start

<!-- end -->

See [\`chart\`](docs/chart.md#axes), [the tests](docs/tests.md) and [the web](https://example.com).

## Manual

| Page | Covers |
| --- | --- |
| [Chart](docs/chart.md)  | Its \`axes\`  |

MIT
`;
const EXAMPLES = '`[a](a.md)` and `` `[b](b.md)` ``\n\n````md\n```\n# Example\n[c](c.md)\n```\n````\n';

describe("the extension page's texts", () => {
  const { root } = new Sandbox({
    'README.md': README,
    'docs/chart.md': `# Chart\n\n## Axes\n\n![A chart](images/chart.png)[Up](#axes), [here](chart.md).\n\n${EXAMPLES}`,
    'CHANGELOG.md': '# Changelog\n\n- A [chart](docs/chart.md).\n',
  });

  it('fold the manual in, link only to what is there, and leave examples alone', () => {
    const manual = `<details id="manual-chart"><summary><strong>Chart.</strong> Its <code>axes</code></summary>\n\n### Axes\n\nUp, here.\n\n${EXAMPLES}\n</details>`;
    const links = 'See [`chart`](#manual-chart), the tests and [the web](https://example.com).';
    assert.equal(
      detailsPage(root),
      ['# Tides', BOARD_DRAWING, links, '## Manual', manual, 'MIT\n'].join('\n\n'),
    );
  });

  it("turn the changelog's links into words", () => {
    assert.equal(changelogPage(root), '# Changelog\n\n- A chart.\n');
  });
});
