// Past a hundred merged tracks, the start hook leaves the ended ones unread. It must still say what `resume` says.
import assert from 'node:assert/strict';
import { appendFileSync, readdirSync, rmSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { askForBriefing } from '../../src/core/tracks/unchanged';
import { locateLedger } from '../../src/core/tracks/locate';
import { hook } from '../support/hooks';
import type { Sandbox } from '../support/sandbox';
import { briefing, withTracks, work } from '../support/tracks';

const COPIES = 110;
const file = (number: number, name: string) => `.handoff/tracks/task-${number}/${name}`;

async function crowded() {
  const box = await withTracks();
  const first = box.worktree('task-0');
  await work(first, 'task-0');
  first.commit();
  box.git('merge', '-q', 'task-0');
  box.git('worktree', 'remove', first.root);
  await box.call('tracks finish', { name: 'task-0' });
  for (const name of readdirSync(box.path(file(0, '')))) {
    for (let number = 1; number <= COPIES; number++)
      box.write(file(number, name), box.read(file(0, name)).replaceAll('task-0', `task-${number}`));
  }
  // A briefing has only what bears on the next action.
  for (const path of [file(99, 'lessons.md'), file(99, 'DECISIONS.md')])
    box.write(path, box.read(path).replace(/It (?:broke|fits)/, 'We had to calibrate the probe'));
  box.commit();
  return box;
}

/** Twice, so that the second comes from what the first kept. */
async function started(place: Sandbox) {
  // Nothing is kept of a file that has only just changed.
  await pause(60);
  const steady = (text: string) => text.replace(/\d+ minutes? ago/g, '');
  let text: string;
  for (let round = 0; round < 2; round++) {
    text = (await hook(place, 'start', { source: 'startup' })).hookSpecificOutput.additionalContext;
    assert.equal(steady(text), steady(await briefing(place, { client: 'claude' })));
  }
  return text;
}

describe('the start hook among many finished tracks', () => {
  it('leaves them unread, and still has their lessons and decisions', async () => {
    const box = await crowded();
    assert.match(await started(box), /Choice task-99[^]*Rule of task-99/);
    const context = box.context();
    const { tracks } = await locateLedger(context, undefined, askForBriefing(context));
    assert.equal(tracks.leftOut.tracks.length, COPIES);
  });

  it('follows edits by hand to a finished track, before and after their commit', async () => {
    const box = await crowded();
    await started(box);
    appendFileSync(box.path(file(7, 'HANDOFF.md')), '\n## Next steps\n\n- [ ] Came back\n');
    rmSync(box.path(file(8, 'FINISHED.md')));
    box.write(file(99, 'lessons.md'), box.read(file(99, 'lessons.md')).replace('Rule of', 'New rule of'));
    for (const step of [() => undefined, () => box.commit()]) {
      step();
      const text = await started(box);
      for (const expected of ['Came back', 'Polish task-8', 'New rule of task-99'])
        assert.ok(text.includes(expected), expected);
    }
    box.git('revert', '--no-edit', 'HEAD');
    assert.doesNotMatch(await started(box), /Came back|Polish task-8|New rule/);
  });

  it('follows a worktree from its start to its end', async () => {
    const box = await crowded();
    await started(box);
    const side = box.worktree('login');
    assert.match(await started(side), /The track is new/);
    await side.call('decide', { topic: 'Probe', choice: 'Choice login', why: 'It fits.' });
    await work(side, 'login');
    assert.match(await started(box), /login \(not merged.*Review login/);
    assert.doesNotMatch(await started(side), /stale/);
    side.commit();
    assert.doesNotMatch(await started(side), /stale/);
    side.write('src/later.ts', '// later\n');
    side.commit();
    assert.match(await started(side), /stale: 1 commit since/);

    await side.call('update', { track: 'task-5', add: ['Reopened from the side'] });
    assert.match(await started(box), /Reopened from the side/);
    side.commit();
    box.git('worktree', 'remove', side.root);
    assert.match(await started(box), /Reopened from the side/);
    box.git('branch', '-m', 'login', 'sign-in');
    assert.match(await started(box), /sign-in \(not merged[^]*Choice login/);
    box.git('branch', '-D', 'sign-in');
    assert.doesNotMatch(await started(box), /login|sign-in/);
  });
});
