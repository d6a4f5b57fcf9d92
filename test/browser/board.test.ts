import assert from 'node:assert/strict';
import { renameSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import type { Locator } from 'playwright-core';
import { DAY } from '../../src/core/base/time';
import { ago, projectBeside } from '../support/board';
import { editor, eventually, until } from '../support/editor/browser';
import type { Sandbox } from '../support/sandbox';
import { listAsRunning } from '../support/sessions';

const grid = (name: string) => editor.webview.getByRole('grid', { name });
const card = (name: string) => grid('Tracks').getByRole('gridcell', { name });
const mark = (name: string | RegExp) => grid('Lanes').getByRole('gridcell', { name });
const button = (name: string | RegExp) => editor.webview.getByRole('button', { name });
const press = (key: string) => editor.page.keyboard.press(key);
const choose = (name: string) => card(name).getByRole('heading').click();
const hasFocus = (target: Locator) =>
  eventually(() => target.evaluate((element) => element === document.activeElement && document.hasFocus()));
const cardsAre = (expected: string[]) =>
  until(async () =>
    assert.deepEqual(
      await grid('Tracks')
        .getByRole('gridcell')
        .evaluateAll((cards) => cards.map(({ ariaLabel }) => ariaLabel)),
      expected,
    ),
  );
const backToBoard = () => editor.tab('Board').click();

let tests = 0;
/** The open folder stays empty: all of these projects lie outside the window. */
async function outsideProjects() {
  const box = await editor.freshProject();
  const folder = `board-${++tests}`;
  return (name: string, next?: string, clock = {}) => projectBeside(box, `${folder}/${name}`, next, clock);
}

/** A track `login` with two closes on different days, and a decision between them. */
async function withHistory(project: Sandbox) {
  const login = project.worktree('login', `${project.root}-login`);
  await login.call('close', { title: 'Form', done: ['Drew the form'], next: 'Check it' });
  await login.call('close', { title: 'Checks', done: ['Checked the input'], next: 'Ship it' });
  await project.call('close', { title: 'Plan', done: ['Planned it'] }, ago(4 * DAY));
  await project.call('decide', { topic: 'Units', choice: 'Celsius', why: 'The probe' }, ago(2 * DAY));
  return login;
}

describe('the Board', () => {
  it('starts empty, and follows what agents do in any project', async () => {
    const project = await outsideProjects();
    await editor.viewAction('Current', 'Open Board');
    await editor.webview.getByText('No projects yet').waitFor();

    const kiln = await project('kiln', '<img src=x> **校准** 보정');
    await card('kiln').getByText('<img src=x>').waitFor();
    assert.equal(await editor.webview.locator('img').count(), 0);
    const tides = await project('tides');
    await cardsAre(['tides, main, Quiet', 'kiln, main, Quiet']);
    await choose('tides');

    const login = kiln.worktree('login', `${kiln.root}-login`);
    await login.call('update', { next: 'Add the form', blocker: ['No API key'] });
    listAsRunning(tides, 'a-session', { name: 'Charting' });
    await cardsAre(['kiln, login, Needs you', 'tides, main, At work', 'kiln, main, Quiet']);
    await card('kiln, login').getByText('Blocked No API key').waitFor();
    await card('tides').getByText('Charting').waitFor();
    await hasFocus(card('tides'));

    await tides.call('close', { title: 'Chart', done: ['Drew it'] });
    await button(/^Closed task: Chart/).waitFor();
    await tides.call('inbox add', { slug: 'gaps', text: '# Gaps\n\nThe feed skips an hour.\n' });
    await card('tides').getByRole('button', { name: '1 in the inbox' }).click();
    await editor.editorText('The feed skips an hour.').waitFor();
  });

  it('opens an entry, what changed in it, a decision and a window by clicks', async () => {
    const kiln = await (await outsideProjects())('kiln', 'Fire it', ago(9 * DAY));
    const login = await withHistory(kiln);
    await editor.command('Handoff: Open Board');

    await mark('Closed task: Plan').click();
    await editor.tab('H-0002 Plan').waitFor();
    await editor.editorText('Planned it').waitFor();
    await backToBoard();
    await mark('Decision: Units').click();
    await editor.editorText('Choice: Celsius').waitFor();
    await backToBoard();

    await mark('Closed task × 2').click();
    await until(async () => assert.equal(await grid('Events').getByRole('row').count(), 2));
    await button('What Changed in login/H-0002').click();
    await editor.tab('login/H-0001 ↔ login/H-0002').waitFor();
    await editor.page.locator('.modified .view-line', { hasText: 'Checked the input' }).waitFor();
    await editor.page.locator('.modified .line-insert').first().waitFor();
    await backToBoard();

    const opened = editor.page.context().waitForEvent('page');
    await card('kiln, login').getByRole('button', { name: 'Open Its Window' }).click();
    const window = await opened;
    await eventually(() => decodeURIComponent(window.url()).includes(login.root));
    await window.close();
  });

  it('works by keyboard alone', async () => {
    const project = await outsideProjects();
    const kiln = await project('kiln', 'Fire it', ago(9 * DAY));
    await withHistory(kiln);
    await (await project('tides')).call('update', { blocker: ['No feed'] });
    await editor.command('Handoff: Open Board');
    await hasFocus(card('tides'));

    await press('End');
    await press('Home');
    await press('ArrowRight');
    await hasFocus(card('kiln, main'));
    assert.equal(await card('kiln, main').getAttribute('aria-selected'), 'true');
    await mark('Decision: Units').waitFor();
    // The card's two buttons, the timeline's heading and its spans lie between.
    for (let stops = 0; stops < 5; stops++) await press('Tab');
    await hasFocus(mark('Decision: Units'));
    await press('ArrowLeft');
    await hasFocus(mark('Closed task: Plan'));
    await press('ArrowDown');
    await hasFocus(mark('Closed task × 2'));
    await until(async () => assert.equal(await grid('Events').getByRole('row').count(), 2));
    await press('Enter');
    await hasFocus(button(/^Closed task: Checks/));
    await press('ArrowDown');
    await press('ArrowRight');
    await hasFocus(button('What Changed in login/H-0001'));
    await press('Enter');
    await editor.tab('login/H-0001 (first entry)').waitFor();

    await editor.command('Handoff: Open Board');
    await hasFocus(button('What Changed in login/H-0001'));
    await card('kiln, login').focus();
    await press('Enter');
    await editor.editorText('next_action: Ship it').waitFor();
  });

  it('keeps its place while it changes, rests while hidden, and comes back after a reload', async () => {
    const project = await outsideProjects();
    const kiln = await project('kiln');
    for (let number = 0; number < 30; number++)
      await kiln.call('update', { track: `t${number}`, next: 'Go' });
    const tides = await project('tides', 'Chart it', ago(DAY));
    await editor.command('Handoff: Open Board');
    await choose('tides');
    await editor.webview.getByRole('radio', { name: 'Week' }).check();
    const scroll = () => editor.webview.getByRole('main').evaluate(({ scrollTop }) => scrollTop);
    const scrolled = await scroll();
    assert.ok(scrolled > 0);
    await tides.call('update', { next: 'Print it' }, ago(DAY));
    await card('tides').getByText('Print it').waitFor();
    assert.equal(await scroll(), scrolled);

    await editor.reload();
    await eventually(async () => (await card('tides').getAttribute('aria-selected')) === 'true');
    await eventually(() => editor.webview.getByRole('radio', { name: 'Week' }).isChecked());
    await until(async () => assert.equal(await scroll(), scrolled));

    await card('tides').getByRole('button', { name: 'Open the Handoff' }).click();
    await editor.editorText('Print it').waitFor();
    await pause(1000);
    // Whoever reads a new text notes when it was first seen.
    const notes = () =>
      Object.entries(tides.snapshot(tides.home)).filter(([name]) => name.includes('/origins/'));
    const before = notes();
    tides.write('HANDOFF.md', '# Tides\n\nnext_action: Written by hand\n');
    await pause(1500);
    assert.deepEqual(notes(), before);
    await backToBoard();
    await card('tides').getByText('Written by hand').waitFor();
    assert.notDeepEqual(notes(), before);
  });

  it('shows a faulty project beside the others, filters, and forgets one that is gone', async () => {
    const project = await outsideProjects();
    const [faulty, gone] = [await project('faulty'), await project('gone')];
    await project('sound');
    await editor.command('Handoff: Open Board');
    await card('gone').waitFor();
    faulty.write('.handoff/config.json', '{ "tracks": tru');
    rmSync(gone.root, { recursive: true });
    await cardsAre(['faulty, main, Needs you', 'sound, main, Quiet', 'gone, Gone']);
    await card('faulty').getByText('not valid JSON').waitFor();

    await button('Forget').click();
    await editor.notification('Its safety copies stay in').waitFor();
    await cardsAre(['faulty, main, Needs you', 'sound, main, Quiet']);
    await editor.webview.getByRole('textbox').fill('SOUND work');
    await cardsAre(['sound, main, Quiet']);
    await editor.webview.getByRole('textbox').fill('nothing');
    await editor.webview.getByText('No card matches').waitFor();
  });

  it('names the cause when the list of projects cannot be read, and tries again', async () => {
    const sound = await (await outsideProjects())('sound');
    const records = join(sound.home, '.session-handoff/projects');
    renameSync(records, `${records}-aside`);
    symlinkSync(records, records);
    await editor.command('Handoff: Open Board');
    await editor.webview.getByRole('alert').getByText('symbolic links form a loop').waitFor();
    await editor.screenshot('board-failure');
    rmSync(records);
    renameSync(`${records}-aside`, records);
    await button('Try Again').click();
    await cardsAre(['sound, main, Quiet']);
    assert.equal(await editor.webview.getByRole('alert').count(), 0);
  });

  it('has the project of this window once it has a handoff', async () => {
    await editor.freshProject({ 'HANDOFF.md': '# Kiln\n\nnext_action: Only opened\n' });
    await editor.command('Handoff: Open Board');
    await card('project').getByText('this window').waitFor();
    await editor.webview.getByText('No history yet').waitFor();
  });
});
