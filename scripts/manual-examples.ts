// `npx tsx scripts/manual-examples.ts [PAGE…]` runs the manual's examples, and puts in the output of those that differ.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PAGES, readPage, wrongExamples } from '../test/support/manual-examples';
import { REPO } from '../test/support/sandbox';

async function renew(page: string) {
  const lines = readPage(page).split('\n');
  const wrong = await wrongExamples(page);
  for (const { line, shown, printed } of wrong.toReversed()) lines.splice(line, shown.length, ...printed);
  for (const { command, status } of wrong) console.log(`${page}: ${command} (exit status ${status})`);
  if (wrong.length > 0) writeFileSync(join(REPO, page), lines.join('\n'));
}

async function main(pages: string[]) {
  for (const page of pages.length > 0 ? pages : PAGES) await renew(page);
}

void main(process.argv.slice(2));
