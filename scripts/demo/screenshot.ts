// `npm run screenshot`: photographs the demo in a real editor, for the README. `-- board` takes only that picture.
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { Workbench } from '../../test/support/editor/workbench';
import { REPO } from '../../test/support/sandbox';
import { addBoardProjects } from './board';
import { createDemo } from './project';

async function drag(page: Page, from: [number, number], to: [number, number]) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to);
  await page.mouse.up();
}

async function photographSidebar() {
  const editor = await Workbench.open({
    sandbox: await createDemo(),
    viewport: { width: 1280, height: 800 },
  });
  const { page } = editor;
  try {
    await editor.theme('dark');
    await editor.showViews('Current', 'Inbox', 'Archive');
    const sidebar = await page.locator('.part.sidebar').boundingBox();
    await drag(page, [sidebar.x + sidebar.width, 400], [430, 400]);
    for (const [view, top] of [
      ['Archive', 560],
      ['Inbox', 415],
    ] as const) {
      await drag(page, [200, (await editor.view(view).boundingBox()).y], [200, top]);
    }

    await editor.viewAction('Current', 'Open HANDOFF.md');
    await editor.treeItem('Gaps in the feed').waitFor();
    await page.locator('.detected-link', { hasText: 'H-0004' }).waitFor();
    await page.locator('.detected-link', { hasText: 'H-0001' }).hover();
    await page.locator('.monaco-hover').getByText('H-0001 Parse the tide feed').waitFor();
    await page.screenshot({ path: join(REPO, 'docs/images/editor.png'), animations: 'disabled' });
  } finally {
    await editor.close();
  }
}

async function photographBoard() {
  const sandbox = await createDemo();
  await addBoardProjects(sandbox);
  const editor = await Workbench.open({ sandbox, viewport: { width: 1130, height: 696 } });
  const { page, webview } = editor;
  try {
    await editor.theme('dark');
    await editor.command('View: Close Primary Side Bar');
    await editor.command('Handoff: Open Board');
    await webview.getByRole('gridcell', { name: 'ferry-booking, payments' }).click();
    await webview.getByRole('rowheader', { name: 'timetable' }).waitFor();
    await page.mouse.move(0, 0);
    await page.locator('.part.editor').screenshot({ path: join(REPO, 'docs/images/board.png') });
  } finally {
    await editor.close();
  }
}

const PICTURES = { editor: photographSidebar, board: photographBoard };

async function main(names: string[]) {
  const unknown = names.find((name) => !Object.hasOwn(PICTURES, name));
  if (unknown) throw new Error(`No picture is named ${unknown}. There are: editor, board.`);
  for (const name of names.length > 0 ? names : Object.keys(PICTURES)) await PICTURES[name]();
}

void main(process.argv.slice(2));
