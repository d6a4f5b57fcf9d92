// What a cloned repository can do: bring a config and links. None may put an outside file's text before anyone.
import assert from 'node:assert/strict';
import { mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { claudeProjectName } from '../../src/agents/clients/claude/paths';
import { SETTINGS } from '../../src/core/base/config';
import { hook } from '../support/hooks';
import { state } from '../support/ledger';
import { Sandbox } from '../support/sandbox';
import { task } from '../support/team';

/** Every reader finds something in it. */
const DECOY = [
  '# DECOY title\n\nnext_action: DECOY next\n\n## Next steps\n- [ ] DECOY step\n',
  '## [2026-01-01T00:00:00+00:00] H-0001 DECOY entry\n',
  '## 2026-01-02: DECOY topic\n\n**Decision:** DECOY choice\n**Context:** DECOY in a.ts\n**Rule:** DECOY rule\n',
  task('DECOY task', ['a.ts']),
].join('\n');
const NAMES = ['notes.md', 'HANDOFF.md', 'ARCHIVE.md', 'MEMORY.md', 'lessons.md', '0001-record.md'];

const READS = {
  status: {},
  resume: {},
  check: {},
  log: {},
  show: { anchor: 'H-0001' },
  search: { query: 'next step rule choice entry' },
  why: { path: 'a.ts' },
  board: {},
  tracks: {},
  decisions: {},
  todo: {},
  'lessons list': {},
  'memory status': {},
  'memory overview': {},
  'inbox list': { all: true },
  'inbox show': { name: 'notes.md' },
  'brief new': {},
  'brief open': { path: 'task.brief.md' },
  'close suggestion': {},
  'archive outline': {},
  'team view': {},
  'team brief': { task: 'Own' },
};

function project() {
  const box = new Sandbox({ 'HANDOFF.md': state('own step'), 'tasks/team.md': task('Own', ['a.ts']) });
  for (const name of NAMES) box.write(`../home/private/${name}`, DECOY);
  box.git('init', '-q', '-b', 'main');
  return box;
}

function link(box: Sandbox, path: string, target: string) {
  rmSync(box.path(path), { force: true, recursive: true });
  mkdirSync(dirname(box.path(path)), { recursive: true });
  symlinkSync(box.path(target), box.path(path));
}

async function assertKeptOut(box: Sandbox) {
  // A person who looks into the inbox is shown a folder outside; an agent is not.
  const caller = (name: string) => (name.startsWith('inbox') ? { actor: { surface: 'mcp' } } : {});
  const said = (name: string, input: object) =>
    box.call(name, input, caller(name)).catch(({ message }) => message);
  for (const [name, input] of Object.entries(READS))
    assert.doesNotMatch(JSON.stringify(await said(name, input)), /DECOY/, name);
  assert.doesNotMatch(JSON.stringify(await hook(box, 'start')), /DECOY/);
  const report = await said('check', {});
  assert.match(JSON.stringify(report.findings ?? report), /outside|not followed|does not follow/);
}

describe('a setting that leads out of the project', () => {
  const others = ['language', 'defaultBranch', 'gateCommand'];
  const paths = Object.entries(SETTINGS).filter(
    ([key, { default: value }]) => !others.includes(key) && !['number', 'boolean'].includes(typeof value),
  );
  for (const [key, { default: usual }] of paths) {
    it(`brings nothing in, and is named: ${key}`, async () => {
      const box = project();
      const path = `../home/private${/Dir|Folder/.test(key) ? '' : '/notes.md'}`;
      box.write('.handoff/config.json', JSON.stringify({ [key]: Array.isArray(usual) ? [path] : path }));
      // That one makes the whole config invalid.
      if (key === 'handoffFile') await assert.rejects(box.call('status'), /within the project/);
      else await assertKeptOut(box);
    });
  }

  it('hides nothing else, and stops only the writes to its own file', async () => {
    const box = project();
    const outside = join(box.home, 'private/notes.md');
    box.write('.handoff/config.json', JSON.stringify({ decisionsFile: outside, lessonsFile: '.git/config' }));
    const { text } = await box.call('resume');
    assert.match(text, /own step/);
    assert.match(text, /"decisionsFile" names/);
    const { findings } = await box.call('check');
    assert.deepEqual(
      findings.filter(({ code }) => code === 'config-outside-project').map(({ subject }) => subject),
      ['lessonsFile', 'decisionsFile'],
    );
    const refused = { code: 'outside-project' };
    await assert.rejects(box.call('decide', { topic: 'a', choice: 'b', why: 'c' }), refused);
    await assert.rejects(box.call('lessons add', { title: 'a', context: 'b', rule: 'c' }), refused);
    assert.equal((await box.call('close', { next: 'go on' })).anchor, 'H-0001');
  });

  for (const file of ['settings.json', 'settings.local.json']) {
    it(`cannot move the memory there through a committed .claude/${file}`, async () => {
      const box = project();
      box.write(`.claude/${file}`, '{"autoMemoryDirectory":"~/private"}');
      box.commit();
      await assertKeptOut(box);
    });
  }

  it("cannot name another project's memory", async () => {
    const box = project();
    box.write('../home/.claude/projects/-other/memory/MEMORY.md', DECOY);
    box.write('.handoff/config.json', '{"memoryFile":"~/.claude/projects/-other/memory/MEMORY.md"}');
    await assertKeptOut(box);
  });
});

describe('a link that leads out of the project', () => {
  const files = `HANDOFF.md ARCHIVE.md ARCHIVE_INDEX.md DECISIONS.md MEMORY.md tasks/lessons.md tasks/todo.md
    tasks/team.md .claude/teams/TEAM-CONSTRAINTS.md .handoff/config.json .claude/handoffs/notes.md docs/lessons.md
    docs/decisions.md docs/progress.md docs/adr/0001-record.md .handoff/tracks/a/HANDOFF.md`.split(/\s+/);
  const folders = `tasks docs/adr .claude/memory .claude/handoffs .handoff/tracks .handoff/tracks/a`.split(
    ' ',
  );
  for (const path of [...files, ...folders]) {
    it(`brings nothing in, and is named: ${path}`, async () => {
      const box = project();
      box.write('.handoff/config.json', '{}');
      link(box, path, `../home/private${files.includes(path) ? '/notes.md' : ''}`);
      link(box, 'task.brief.md', '../home/private/notes.md');
      await assertKeptOut(box);
    });
  }

  it('is refused for a topic of the memory, and without git', async () => {
    const box = project();
    box.remove('.git');
    box.write('MEMORY.md', '- [Topic](topic.md)\n');
    link(box, 'topic.md', '../home/private/notes.md');
    await assertKeptOut(box);
  });

  it('is refused where the home folder is a repository', async () => {
    const box = project().at('../home/unpacked');
    box.write('HANDOFF.md', state('own step'));
    box.git('init', '-q', box.home);
    link(box, 'DECISIONS.md', '../private/notes.md');
    await assertKeptOut(box);
  });

  it("is refused into git's folder", async () => {
    const box = project();
    box.write('.git/notes.md', DECOY);
    link(box, 'DECISIONS.md', '.git/notes.md');
    await assertKeptOut(box);
  });

  it('is refused in the monorepo around a package', async () => {
    const box = project();
    link(box, 'DECISIONS.md', '../home/private/notes.md');
    box.write('packages/a/HANDOFF.md', state('in the package'));
    await assertKeptOut(box.at('packages/a'));
  });

  it("is refused in another worktree's files", async () => {
    const box = project();
    box.commit();
    const other = box.worktree('work');
    link(box, 'DECISIONS.md', '../home/private/notes.md');
    await assertKeptOut(other);
  });

  it('hides nothing else from a search and a briefing', async () => {
    const box = project();
    link(box, 'ARCHIVE.md', '../home/private/notes.md');
    link(box, 'DECISIONS.md', '../home/private/notes.md');
    const { results, problems } = await box.call('search', { query: 'own step' });
    assert.equal(results[0].path, 'HANDOFF.md');
    assert.deepEqual(problems.map(({ path }) => path).sort(), ['ARCHIVE.md', 'DECISIONS.md']);
    assert.match((await box.call('resume')).text, /DECISIONS\.md leads to[^]*own step/);
  });
});

describe("links and settings among the project's own places", () => {
  const topics = async (box: Sandbox) => JSON.stringify(await box.call('decisions'));

  it('lead from a package to its monorepo', async () => {
    const box = project();
    box.write('notes/all.md', DECOY);
    const linked = box.at('packages/a');
    linked.write('HANDOFF.md', state('a'));
    link(linked, 'DECISIONS.md', '../../notes/all.md');
    const configured = box.at('packages/b');
    configured.write('.handoff/config.json', '{"decisionsFile":"../../notes/all.md"}');
    for (const each of [linked, configured]) assert.match(await topics(each), /DECOY choice/);
  });

  it('lead from one worktree to another', async () => {
    const box = project();
    box.commit();
    box.write('shared.md', DECOY);
    const other = box.worktree('work');
    link(other, 'DECISIONS.md', box.path('shared.md'));
    assert.match(await topics(other), /DECOY choice/);
  });

  it("lead to the project's own memory folder, and to the one that the user's local settings name", async () => {
    const box = project();
    const index = box.write(
      `../home/.claude/projects/${claudeProjectName(box.root)}/memory/MEMORY.md`,
      '- a\n',
    );
    link(box, '.claude/memory', dirname(index));
    assert.equal((await box.call('memory status', { file: '.claude/memory/MEMORY.md' })).path, index);
    box.commit();
    box.write('.claude/settings.local.json', '{"autoMemoryDirectory":"~/private"}');
    assert.equal((await box.call('memory status')).path, join(box.home, 'private/MEMORY.md'));
  });

  it("lead to the user's dotfiles for the shared inbox and a client's instructions", async () => {
    const box = project();
    box.write('../dotfiles/inbox/a.md', 'a');
    link(box, '../home/.claude/handoffs', '../dotfiles/inbox');
    link(box, 'CLAUDE.md', box.write('../dotfiles/rules.md', '- Be brief\n'));
    assert.equal((await box.call('inbox list')).items[0].name, 'a.md');
    assert.match(JSON.stringify(await box.call('baseline lock')), /CLAUDE\.md/);
    assert.doesNotMatch(JSON.stringify(await box.call('baseline verify')), /unreadable/);
  });
});
