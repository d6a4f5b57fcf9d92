// The start hook in a project with hundreds of finished tracks, each with a close, a lesson and a decision.
import { withTracks, work } from '../test/support/tracks';
import { cli, hook } from './commands';
import { measure } from './timing';

export const FINISHED = 500;
export const WORKTREES = 10;

export async function measureTracks() {
  const box = await withTracks();
  box.json(['setup', 'claude', '--yes']);
  box.commit();
  // Real branches, which are all kept: that is the slower case.
  for (let number = 0; number < FINISHED; number++) {
    box.git('checkout', '-q', '-b', `task/${number}`);
    await work(box, `task-${number}`);
    box.commit();
    box.git('checkout', '-q', 'main');
    box.git('merge', '-q', `task/${number}`);
    await box.call('tracks finish', { name: `task/${number}` });
  }
  box.commit();
  const trees = Array.from({ length: WORKTREES }, (_, number) => box.worktree(`open-${number}`));
  for (const [number, tree] of trees.entries()) await work(tree, `open-${number}`);

  const dropped = box.worktree('dropped');
  await work(dropped, 'dropped');
  box.git('worktree', 'remove', '--force', dropped.root);
  box.git('branch', '-D', 'dropped');

  const start = (place, prepare?: () => void) =>
    measure(place, { ...hook(place, 'SessionStart', { source: 'startup' }, /Review open-9/), prepare }, 31);
  const touchDecisions = () => {
    const log = '.handoff/tracks/open-1/DECISIONS.md';
    trees[1].write(log, trees[1].read(log));
  };
  const args = ['update', '--next', 'Go on'];
  return {
    onDefault: start(box),
    onTrack: start(trees[0]),
    onNewTrack: start(box.worktree('new')),
    afterDecision: start(box, touchDecisions),
    update: measure(trees[0], cli(args, /Updated/)),
    search: measure(trees[0], cli(['search', 'task-250'], /task--250\/H-0001/)),
  };
}
