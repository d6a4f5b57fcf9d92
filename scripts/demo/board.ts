// More invented projects and tracks around the demo, for the Board. Their past is made by setting the clocks back.
import { HOUR } from '../../src/core/base/time';
import { ago, folderBeside } from '../../test/support/board';
import type { Sandbox } from '../../test/support/sandbox';
import { listAsRunning } from '../../test/support/sessions';

/** The project as it is worked on so many hours ago. */
function past(project: Sandbox, hours: number) {
  const date = new Date(Date.now() - hours * HOUR).toISOString();
  const box: Sandbox = Object.assign(project.at('.'), {
    env: { ...project.env, GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date },
  });
  return { box, call: (name: string, input = {}) => box.call(name, input, ago(hours * HOUR)) };
}

/** Hours ago, and the title of a close or a decision's topic and choice. */
type Step = [hours: number, title: string] | [hours: number, topic: string, choice: string];

async function workOn(project: Sandbox, steps: Step[], last: object = {}) {
  for (const [at, [hours, title, choice]] of steps.entries()) {
    const { box, call } = past(project, hours);
    if (choice) await call('decide', { topic: title, choice, why: 'It is the simplest that works.' });
    else await call('close', { title, done: [title], ...(at === steps.length - 1 && last) });
    box.commit(title);
  }
}

async function startProject(demo: Sandbox, name: string, hours: number, options: object = { tracks: true }) {
  const project = folderBeside(demo, name);
  const { box, call } = past(project, hours);
  box.write('README.md', `# ${name}\n`);
  box.commit('Start');
  await call('init', options);
  box.commit('Start the ledger');
  return project;
}

async function startTrack(project: Sandbox, branch: string, hours: number) {
  const tree = past(project, hours + 0.1).box.worktree(branch, `${project.root}-${branch}`);
  await past(tree, hours).call('update', { add: [`Start on ${branch}`] });
  await past(tree, hours).call('update', { done: [`Start on ${branch}`] });
  return project.at(tree.root);
}

async function merge(project: Sandbox, branch: string, hours: number) {
  const { box, call } = past(project, hours);
  box.git('merge', '-q', '--no-ff', '--no-edit', branch);
  box.git('worktree', 'remove', `${project.root}-${branch}`);
  await call('tracks finish', { name: branch });
  box.commit(`Finish ${branch}`);
}

async function ferryBooking(demo: Sandbox) {
  const main = await startProject(demo, 'ferry-booking', 300);
  await workOn(main, [
    [290, 'List the crossings'],
    [270, 'Database', 'SQLite'],
  ]);
  await workOn(await startTrack(main, 'timetable', 262), [
    [250, 'Import the summer timetable'],
    [226, 'Times', 'Stored in UTC'],
    [208, 'Show cancelled sailings'],
    [186, 'Cover the night crossing'],
  ]);
  await workOn(main, [[215, 'Add the staging server']]);
  await merge(main, 'timetable', 166);
  await workOn(
    await startTrack(main, 'payments', 128),
    [
      [118, 'Take a card payment'],
      [98, 'Prices', 'Whole cents'],
      [74, 'Send the receipt'],
      [30, 'Retry a declined card'],
      [2, 'Verify webhook signatures'],
    ],
    {
      next: 'Refund a cancelled crossing to the same card',
      add: ['Refund a cancelled crossing to the same card', 'Test with a partial refund'],
      blocker: ['Needs the sandbox key for refunds'],
    },
  );
  const seats = await startTrack(main, 'seat-map', 84);
  await workOn(
    seats,
    [
      [62, 'Draw the upper deck'],
      [44, 'Seat map', 'Plain SVG'],
      [20, 'Hold a seat for ten minutes'],
    ],
    { next: 'Choose seats by keyboard', add: ['Choose seats by keyboard'] },
  );
  await past(seats, 0.1).call('touch');
  await workOn(
    main,
    [
      [110, 'Add vehicle fares'],
      [50, 'Release 0.4'],
    ],
    { next: 'Write the notes for release 0.5' },
  );
  listAsRunning(seats, '0b6f2d1e-41c7-4a52-9d03-5e8a7c31f4b2', { name: 'Seat picker' });
}

export async function addBoardProjects(demo: Sandbox) {
  await ferryBooking(demo);

  const sensor = await startProject(demo, 'soil-sensor', 200, { private: true });
  await workOn(sensor, [[52, 'Read the moisture probe']], {
    next: 'Sleep between readings to save the battery',
  });
  for (const name of ['probe', 'radio', 'clock']) {
    sensor.write(`src/${name}.c`, '');
    sensor.commit(`Rework the ${name}`);
  }

  const radio = await startTrack(sensor, 'lora', 30);
  await workOn(radio, [[5, 'Send a reading over LoRa']], { next: 'Measure the range across the orchard' });
  sensor.git('merge', '-q', '--no-edit', 'lora');

  const reader = await startProject(demo, 'comic-reader', 100);
  await workOn(reader, [[0.4, '支持双页阅读']], {
    next: '从右向左翻页时预加载下一话',
    add: ['从右向左翻页时预加载下一话'],
  });
  listAsRunning(reader, '7d3e9a40-6b18-4f7c-8e25-c19d40a86e73', { name: '预加载' });

  const stock = await startProject(demo, 'pharmacy-stock', 100);
  await workOn(stock, [[26, '입고 내역 가져오기']], { next: '유효 기간이 가까운 약품 알림 보내기' });
}
