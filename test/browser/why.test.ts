import assert from 'node:assert/strict';
import { editor } from '../support/editor/browser';

const TITLE = 'Why: What Is Known About This Path';

describe('what is known about a path', () => {
  after(async () => {
    await editor.theme('light');
    await editor.command('View: Show Handoff');
  });

  it("is listed from the Explorer's menu and the editor's, and an item opens where it was written", async () => {
    const project = await editor.freshProject({
      'tasks/lessons.md': '## 2026-01-05: Pools\n**Rule:** Drain pool.ts before closing it $(alert).\n',
    });
    await project.call('init');
    project.write('pool.ts', 'export {};\n');
    await project.call('decide', { topic: 'Pooling', choice: 'One pool', why: 'pool.ts stays simple' });
    await project.call('close', { title: 'Open connections', add: ['拆分pool.ts的连接逻辑'] });
    await project.call('close', { title: 'Locking', tried: ['A lock in pool.ts'], why: ['It deadlocks'] });

    await editor.theme('light');
    const { page, quickInput } = editor;
    const listed = quickInput.getByText('It deadlocks');
    await editor.command('View: Show Explorer');
    await editor.contextAction('pool.ts', TITLE, listed);
    assert.match(await quickInput.innerText(), /Drain pool.ts[^]*One pool[^]*It deadlocks[^]*拆分[^]*H-0002/);
    await editor.screenshot('why-light');
    await editor.theme('dark');

    const code = page.locator('.view-line', { hasText: 'export' });
    await editor.clickRow('pool.ts', code);
    await code.click({ button: 'right' });
    await page.getByRole('menuitem', { name: TITLE }).hover();
    await page.keyboard.press('Enter');
    await listed.waitFor();
    await editor.screenshot('why-dark');
    await editor.pick('拆分');
    await page.getByRole('tab', { name: /H-0002 Open connections/ }).waitFor();
  });
});
