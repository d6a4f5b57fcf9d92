import assert from 'node:assert/strict';
import { dirname, join } from 'node:path';
import { claudeProjectName } from '../../src/agents/clients/claude/paths';
import { setAside, setAsideFiles } from '../../src/core/ledger/set-aside';
import { state } from '../support/ledger';
import { Sandbox } from '../support/sandbox';
import { claudeTranscript } from '../support/sessions';

function twoProjects() {
  const box = new Sandbox({ 'HANDOFF.md': state('a'), '../陶器/HANDOFF.md': state('b') }, '도자');
  const index = join(box.home, '.claude/projects', claudeProjectName(box.root), 'memory/MEMORY.md');
  box.write(index, '- The kiln is electric\n');
  claudeTranscript(box).ask('hello');
  return { box, other: box.at('../陶器'), index };
}

const sharers = (findings) =>
  findings.filter(({ code }) => code === 'memory-shared').map(({ subject }) => subject);

describe('a memory folder that Claude Code gives to two projects', () => {
  it('is named wherever its text or its state is shown', async () => {
    const { box, other } = twoProjects();
    claudeTranscript(other).ask('hello');
    const lists = [
      (await box.call('memory status')).findings,
      (await box.call('memory overview')).indexes[0].findings,
      (await box.call('check')).findings,
      (await box.call('search', { query: 'kiln' })).problems,
    ];
    for (const findings of lists) assert.deepEqual(sharers(findings), [other.root]);
    assert.deepEqual(sharers((await other.call('memory status')).findings), [box.root]);
  });

  it('is known from a project that was met, once its transcripts are gone', async () => {
    const { box, other } = twoProjects();
    assert.deepEqual(sharers((await box.call('memory status')).findings), []);
    await other.call('status');
    assert.deepEqual(sharers((await box.call('memory status')).findings), [other.root]);
  });

  it('is not seen in an earlier name of the project, in its worktree, or once the memory has moved', async () => {
    const { box, other, index } = twoProjects();
    box.commit();
    for (const cwd of [box.path('../旧名'), box.worktree('work', box.path('../가지')).root])
      claudeTranscript(box, { cwd }).ask('hello');
    assert.deepEqual(sharers((await box.call('memory status')).findings), []);

    claudeTranscript(other).ask('hello');
    const moved = box.write('../home/own/MEMORY.md', box.read(index));
    box.write('.claude/settings.local.json', JSON.stringify({ autoMemoryDirectory: dirname(moved) }));
    const { path, findings } = await box.call('memory status');
    assert.deepEqual([path, sharers(findings)], [moved, []]);
  });

  it('does not mix their sessions', async () => {
    const { box, other } = twoProjects();
    const theirs = claudeTranscript(other);
    theirs.ask('hello');
    const { sessions } = await box.call('sessions list');
    assert.equal(sessions.find(({ id }) => id === theirs.id).inProject, false);
  });
});

describe('the copies that a repair sets aside', () => {
  it("are told from those of projects with a like name, and found under an earlier version's name", () => {
    const box = new Sandbox({ '../api-v2/a': '', '../old/api/a': '' }, 'api');
    const copyOf = (each: Sandbox) => setAside(each.context(), 'HANDOFF.md', Buffer.from(each.root));
    const [own] = [box, box.at('../api-v2'), box.at('../old/api')].map(copyOf);
    const [earlier] = ['api', 'api-v2'].map((name) =>
      box.write(join(dirname(own), `${name}-0123456789ab-HANDOFF.md`), ''),
    );
    assert.deepEqual(setAsideFiles(box.context()).sort(), [own, earlier].sort());
  });
});
