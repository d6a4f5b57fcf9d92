import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { editor, eventually } from '../support/editor/browser';
import { REPO } from '../support/sandbox';

const body = () => editor.webview.locator('body');

/** What a reader without a network would find broken. The editor takes the address off what it will not follow. */
const deadEnds = () =>
  body().evaluate((page) => [
    ...[...page.querySelectorAll('a:not(#scroll-to-top)')]
      .filter((link) => !document.getElementById(link.getAttribute('href')?.replace(/^#/, '')))
      .map((link) => link.outerHTML),
    ...[...page.querySelectorAll('img')].map((image) => image.outerHTML),
  ]);

describe('the extension page, offline', () => {
  before(async () => {
    await editor.freshProject();
    await editor.page.keyboard.press('Control+Shift+X');
    await editor.page.locator('.extension-list-item', { hasText: 'Session Handoff' }).first().click();
    await editor.webview.getByRole('heading', { name: 'Get started' }).waitFor();
  });
  after(() => editor.freshProject());

  it('says why to install it, draws the Board, and says how to begin', async () => {
    await editor.screenshot('extension page');
    const [, why] = readFileSync(join(REPO, 'README.md'), 'utf8').split('\n\n');
    assert.equal(await body().locator('h1 + p').innerText(), why);
    const board = body().locator('h1 + p + figure');
    assert.ok((await board.boundingBox()).height > 200);
    assert.match(await board.innerText(), /Needs you[^]*Blocked[^]*main +●─/);
    assert.match(await body().locator('figure + h2 + ol > li').first().innerText(), /Set Up an Agent…/);
  });

  it('does not speak of cloning or building', async () => {
    assert.doesNotMatch(await body().innerText(), /\bclone\b|\bnpm\b/);
  });

  it('has no dead link or image, and a link leads to its page of the manual', async () => {
    assert.deepEqual(await deadEnds(), []);
    const page = body().locator('#manual-private');
    const isInSight = () => page.evaluate((part) => Math.abs(part.getBoundingClientRect().top) < innerHeight);
    assert.equal(await isInSight(), false);
    await body().getByRole('link', { name: 'private ledger' }).first().click();
    await eventually(isInSight);
    await page.locator('summary').click();
    await page.locator('table').first().waitFor();
    await editor.screenshot('extension page, manual');
  });

  it('has a changelog without dead links', async () => {
    await editor.page.locator('.extension-editor .navbar').getByText('Changelog').click();
    await editor.webview.getByRole('heading', { name: 'Changelog' }).waitFor();
    await editor.screenshot('extension page, changelog');
    assert.deepEqual(await deadEnds(), []);
  });
});
