import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLIENTS } from '../../src/agents/clients';
import { checkHooks } from '../../src/agents/hooks/check';
import { readJournal } from '../../src/core/sessions/journal';
import { REPO, Sandbox } from '../support/sandbox';

const FROZEN = join(REPO, 'test/fixtures/frozen/v1/agents');
const frozen = (name: string) => readFileSync(join(FROZEN, name), 'utf8');
// One JSON file, so that no agent that works on this repository loads the settings and instructions in it.
const PROJECT = JSON.parse(frozen('project.json'));

describe('version 1 of the agents’ files', () => {
  it('set-up keeps the hooks that users have trusted, and removes all that it wrote', async () => {
    const box = new Sandbox(PROJECT);
    const { changes } = await box.call('setup', { client: 'codex' });
    assert.ok(!changes.some(({ path }) => path === CLIENTS.codex.hooks.file));
    for (const client of Object.keys(CLIENTS)) await box.call('setup', { client, remove: true, yes: true });
    assert.deepEqual(Object.keys(box.snapshot()), ['CLAUDE.md']);
  });

  it('opens a baseline', async () => {
    const box = new Sandbox(PROJECT);
    box.write(join((await box.call('baseline verify')).folder, 'manual.json'), frozen('baseline.json'));
    box.append('AGENTS.md', '- More\n');
    const { files } = await box.call('baseline verify');
    assert.deepEqual(
      files.map(({ outcome }) => outcome),
      ['waiting', 'changed', 'waiting', 'loads'],
    );
  });

  it('opens an overwritten text, a journal with a torn line, and a failure', async () => {
    const box = new Sandbox();
    const name = readdirSync(FROZEN).find((each) => each.endsWith('.md'));
    box.write(join((await box.call('overwritten list')).folder, name), frozen(name));
    const [{ revision }] = (await box.call('overwritten list')).texts;
    assert.match((await box.call('overwritten show', { revision })).text, /^# HANDOFF/);

    const { product } = box.context().homes;
    box.write(join(product, 'journals/frozen.jsonl'), `${frozen('journal.jsonl')}\n{"v":1,"at`);
    assert.deepEqual(
      readJournal(box.context(), 'frozen').map(({ kind }) => kind),
      ['start', 'handoff', 'edit', 'turn', 'checkpoint'],
    );

    const failure = { ...JSON.parse(frozen('hook-failure.json')), folder: box.root };
    box.write(join(product, 'hook-failures/a.json'), JSON.stringify(failure));
    const at = (hours: number) =>
      checkHooks(box.context({ now: () => new Date(Date.parse(failure.time) + hours * 3_600_000) }));
    assert.deepEqual([(await at(1)).map(({ code }) => code), await at(25)], [['hook-failed'], []]);
  });
});
