import { noteUserSetup } from '../../src/core/project/user-setup';
import { Sandbox } from './sandbox';

export const PRIVATE = '.git/session-handoff';

/** A repository without a ledger, whose user has set a client up for every repository. */
export function withUserSetup(files = {}) {
  const box = new Sandbox({ 'src/kiln.ts': '// kiln\n', ...files });
  box.commit();
  noteUserSetup(box.context(), 'claude', true);
  return box;
}

/** All that git sees changed, ignored files included. */
export const seenByGit = (box: Sandbox) =>
  box.git('status', '--porcelain', '--ignored', '--untracked-files=all');

export const lessonTitles = async (box: Sandbox) =>
  (await box.call('lessons list')).lessons.map(({ title }) => title).sort();

export const anchors = async (box: Sandbox) =>
  (await box.call('log')).entries.map(({ anchor }) => anchor).sort();
