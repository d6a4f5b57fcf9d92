// `npm run icon`: draws media/icon.png from media/icon.svg, since an extension's icon must be a bitmap.
import { readFileSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { findBrowser } from '../test/support/editor/locate';

async function main() {
  const browser = await chromium.launch({ executablePath: await findBrowser() });
  const page = await browser.newPage();
  await page.setContent(readFileSync('media/icon.svg', 'utf8'));
  await page.locator('svg').screenshot({ path: 'media/icon.png', omitBackground: true });
  await browser.close();
}

void main();
