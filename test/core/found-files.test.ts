import assert from 'node:assert/strict';
import { mkdirSync, symlinkSync } from 'node:fs';
import { Sandbox } from '../support/sandbox';

const NOTE =
  '# Greenhouse\n\nLast updated: 2026-03-09\n\n## Next steps\n\n1. Label the trays\n2. Water them\n';
const codes = async (box: Sandbox) => (await box.call('check')).findings.map(({ code }) => code);

describe('a handoff that lies elsewhere', () => {
  for (const path of [
    'docs/HANDOFF.md',
    'Docs/handoff.MD',
    'HANDOVER.md',
    'session_handoff.md',
    '.claude/HANDOFF.md',
    '.planning/STATE.md',
    'memory-bank/activeContext.md',
    'claude-progress.txt',
    'PROGRESS.md',
  ]) {
    it(`is shown from ${path}, briefed and searched, with nothing written`, async () => {
      const box = new Sandbox({ [path]: NOTE });
      const before = box.snapshot();
      const { path: shown, found, nextAction, revision } = await box.call('status');
      assert.deepEqual([shown, found, nextAction, revision], [path, [path], 'Label the trays', null]);
      assert.ok((await box.call('resume')).text.includes(`${path} was found by its name, and is read-only`));
      assert.equal((await box.call('search', { query: 'trays' })).hits[0].path, path);
      assert.deepEqual([await codes(box), box.snapshot()], [['handoff-found'], before]);
    });
  }

  it('yields to HANDOFF.md, and lists its rivals', async () => {
    const box = new Sandbox({ 'PROGRESS.md': NOTE, 'docs/HANDOFF.md': NOTE });
    assert.deepEqual((await box.call('status')).found, ['docs/HANDOFF.md', 'PROGRESS.md']);
    box.write('HANDOFF.md', 'next_action: Sweep\n');
    const { found, nextAction } = await box.call('status');
    assert.deepEqual([found, nextAction], [[], 'Sweep']);
  });

  for (const [name, text] of Object.entries({
    'a description': '# Handoff\n\nHow a call passes to another operator.\n',
    'a manual':
      '# Handoff\n\n## Usage\n\nCall `transfer()`.\n\n## Next steps\n\n- Configure a second queue\n',
    'a guide that ends in links':
      '# Handoff\n\nPasses a call on.\n\n## Next steps\n\n- [Queues](queues.md)\n',
    'a blank form': '# Handoff\n\n## Current status\n\n- Goal:\n- Branch:\n- Tests:\n\n## Done\n\n- [ ]\n',
  })) {
    it(`is not ${name}`, async () => {
      const { exists, found } = await new Sandbox({ 'docs/handoff.md': text }).call('status');
      assert.deepEqual([exists, found], [false, []]);
    });
  }

  it('is not followed out of the project, nor looked for when that is turned off', async () => {
    const box = new Sandbox({ '../private.md': NOTE });
    mkdirSync(box.path('docs'));
    symlinkSync(box.path('../private.md'), box.path('docs/HANDOFF.md'));
    assert.deepEqual((await box.call('status')).found, []);
    const off = new Sandbox({ 'PROGRESS.md': NOTE, '.handoff/config.json': '{ "findFiles": false }' });
    assert.deepEqual((await off.call('status')).found, []);
  });

  for (const [operation, input, open] of [
    ['init', {}, ['Label the trays', 'Water them']],
    ['update', { add: ['Sweep'] }, ['Label the trays', 'Water them', 'Sweep']],
    ['close', { done: ['Label the trays'] }, ['Water them']],
    ['close', { text: '# H\n\n## Next\n\n- Sweep\n' }, ['Sweep']],
  ] as const) {
    it(`is left as it is by ${operation} ${JSON.stringify(input)}, which says so`, async () => {
      const box = new Sandbox({ 'docs/HANDOFF.md': NOTE });
      const result = await box.call(operation, input);
      assert.match(result.found ?? result.notes.at(-1), /^docs\/HANDOFF.md/);
      const { path, nextAction, steps } = await box.call('status');
      assert.deepEqual([path, nextAction, steps.map(({ text }) => text)], ['HANDOFF.md', open[0], open]);
      assert.equal(box.read('docs/HANDOFF.md'), NOTE);
    });
  }

  it('does not have its guessed next action stated by a new handoff', async () => {
    const box = new Sandbox({
      'docs/HANDOFF.md': '# Handoff\n\n2026-03-09\n\n## Trays\n\n- [ ] Label them\n',
    });
    assert.equal((await box.call('status')).sources.nextAction.guessed, true);
    await box.call('init');
    const { nextAction, steps } = await box.call('status');
    assert.deepEqual([nextAction, steps.at(-1).text], ['Read docs/HANDOFF.md', 'Label them']);
  });

  it('keeps a secret of its own out of the first entry', async () => {
    const box = new Sandbox({ 'PROGRESS.md': `${NOTE}3. Use ghp_${'aB3dE6gH9'.repeat(4)}\n` });
    await box.call('init');
    assert.doesNotMatch(box.read('ARCHIVE.md') + box.read('HANDOFF.md'), /ghp_/);
  });

  it('is the handoff once adopted, and its first close archives it whole', async () => {
    const box = new Sandbox({ 'docs/HANDOFF.md': NOTE });
    await assert.rejects(box.call('close'), { code: 'not-found', next: /init --handoff docs\/HANDOFF.md/ });
    assert.equal(box.cli(['init', '--handoff', 'docs/handoff.md']).status, 0);
    assert.equal(box.read('docs/HANDOFF.md'), NOTE);
    const { anchor } = await box.call('close', { text: '# H\n\n## Next\n\n- Sweep\n' });
    assert.equal(box.cli(['show', anchor, '--raw']).stdout, NOTE);
    const { path, found, nextAction } = await box.call('status');
    assert.deepEqual([path, found, nextAction], ['docs/HANDOFF.md', [], 'Sweep']);
    assert.throws(() => box.read('HANDOFF.md'), { code: 'ENOENT' });
  });

  it('cannot be a program, the archive or a file outside', async () => {
    const box = new Sandbox({ 'run.sh': 'x', 'ARCHIVE.md': '', '../out.md': NOTE });
    const refusals = {
      'run.sh': 'invalid',
      'ARCHIVE.md': 'invalid',
      '../out.md': 'outside-project',
      'no.md': 'not-found',
    };
    for (const [handoff, code] of Object.entries(refusals))
      await assert.rejects(box.call('init', { handoff }), { code });
    box.write('.handoff/config.json', '{ "handoffFile": "../out.md" }');
    assert.match(box.cli(['status']).stderr, /"handoffFile" must be a .md or .txt file within the project/);
  });
});

describe('lessons that lie elsewhere', () => {
  const LOG = '# Lessons learned\n\n- Oil the hinge\n';
  const draft = { title: 'Shut the gate', context: 'It was open.', rule: 'Shut it.' };
  const listed = async (box: Sandbox) => (await box.call('lessons list')).lessons.map(({ path }) => path);

  it('are read beside new ones, and written only once adopted', async () => {
    const box = new Sandbox({ 'docs/Lessons-Learned.md': LOG });
    assert.match(
      (await box.call('resume')).text,
      /Rules from docs\/Lessons-Learned.md.*\n````\n- \(undated\) Oil the hinge/,
    );
    await box.call('lessons add', draft);
    assert.deepEqual(
      [await listed(box), box.read('docs/Lessons-Learned.md')],
      [['tasks/lessons.md', 'docs/Lessons-Learned.md'], LOG],
    );

    assert.match(
      box.cli(['init', '--lessons', 'docs/Lessons-Learned.md']).stdout,
      /tasks\/lessons.md is no longer read/,
    );

    const adopting = new Sandbox({ 'LEARNINGS.md': LOG });
    assert.deepEqual((await adopting.call('init', { lessons: 'LEARNINGS.md' })).created, []);
    await adopting.call('lessons add', draft);
    assert.deepEqual(await listed(adopting), ['LEARNINGS.md', 'LEARNINGS.md']);
  });

  it('are not those of a course', async () => {
    assert.deepEqual(
      await listed(new Sandbox({ 'docs/lessons.md': '# Lessons\n\n## Lesson 1: Loops\n\nCount to ten.\n' })),
      [],
    );
  });
});

describe('decisions that lie elsewhere', () => {
  const record = (title, status, choice) =>
    `# ${title}\n\nDate: 2026-01-05\n\n## Status\n\n${status}\n\n## Context\n\nRain.\n\n## Decision\n\n${choice}\n\n## Rollout\n\nSoon.\n`;
  const FILES = {
    'docs/adr/README.md': '# Records\n\n- [Roof](0001-roof.md)\n',
    'docs/adr/0000-template.md': record('Title', 'Accepted', 'Words'),
    'docs/adr/0001-roof.md': record('1. Roof', 'Accepted', 'Glass.'),
    'docs/adr/0002-floor.md': record('2. Floor', 'Proposed', 'Gravel.'),
    'docs/adr/0003-door.md':
      '---\nstatus: accepted\n---\n# Door\n\n## Decision Outcome\n\nChosen option: sliding\n',
    'docs/DECISIONS.md': '# Decisions\n\n## Heating\n\n**Decision:** none at all\n',
  };

  it('no longer stand once an accepted record beside them supersedes them whole', async () => {
    const standing = async (status) => {
      const box = new Sandbox({ ...FILES, 'docs/adr/0004-tin.md': record('4. New roof', status, 'Tin.') });
      return (await box.call('resume')).text.includes('Roof: Glass.');
    };
    for (const status of [
      'Accepted\n\nSupersedes [1. Roof](0001-roof.md)',
      'Accepted, supersedes ADR-0001',
      'Accepted; the walls are still glass (supersedes ADR-1)',
      'Accepted (supersedes [ADR-1](./0001-roof.md))',
      'Accepted\n\n**Supersedes:** ADR-001',
    ])
      assert.equal(await standing(status), false, status);
    for (const status of [
      'Proposed\n\nSupersedes ADR-1',
      'Accepted\n\nSupersedes ADR-1 (in part)',
      'Accepted\n\nSupersedes the colours of ADR-1',
      'Accepted\n\nAmends [1. Roof](0001-roof.md)',
    ])
      assert.equal(await standing(status), true, status);
  });

  it('are briefed as settled only where they are stated as accepted, or were logged', async () => {
    const box = new Sandbox(FILES);
    const parts = async () =>
      (await box.call('resume')).text.split('\n\n').filter((part) => /^===.*\n````/.test(part));
    assert.deepEqual((await box.call('decisions')).found, ['docs/adr', 'docs/DECISIONS.md']);
    assert.deepEqual(await parts(), [
      '=== Settled in docs/adr. Do not reopen these ===\n````\n- (undated) Door: sliding\n- (2026-01-05) Roof: Glass.\n````',
      '=== Recorded in docs/DECISIONS.md, but not stated as accepted ===\n````\n- (undated) Heating: none at all\n````',
    ]);
    await assert.rejects(
      box.call('decide', { topic: 'Roof', choice: 'Tin', why: 'Cheap' }),
      /0001-roof.md:1/,
    );
    assert.equal(
      (await box.call('decide', { topic: 'Heating', choice: 'none at all', why: 'Mild' })).logged,
      true,
    );
    assert.match(
      (await parts()).join(),
      /^=== Settled[^=]*===\n````\n- \S+ Heating: none at all — Mild\n[^=]*$/,
    );
    assert.equal(box.read('docs/DECISIONS.md'), FILES['docs/DECISIONS.md']);
  });

  it('may be adopted, as a log or as a folder', async () => {
    const box = new Sandbox(FILES);
    for (const decisions of ['docs/DECISIONS.md', 'docs/adr']) await box.call('init', { decisions });
    await box.call('decide', { topic: 'Water', choice: 'Rain', why: 'Free' });
    const { found, decisions } = await box.call('decisions');
    assert.deepEqual([found, decisions.length, decisions.at(-1).path], [[], 4, 'docs/DECISIONS.md']);
  });
});

describe('a guess', () => {
  const GUESSED = '# Boat\n\n**Launched:** 2026-03-04\n\n## Roadmap\n\n- [ ] Sand the deck\n';
  const guesses = async (box: Sandbox) => {
    const { nextAction, updated } = (await box.call('status')).sources;
    return [nextAction.guessed, updated.guessed];
  };

  it('is marked, until `update --next` confirms it', async () => {
    const box = new Sandbox({ 'HANDOFF.md': GUESSED });
    assert.match(
      (await box.call('resume')).text,
      /Next action \(HANDOFF.md, its date guessed as 2026-03-04, a guess\): Sand/,
    );
    assert.match(
      box.cli(['status']).stdout,
      /\(2026-03-04, a guess\)[^]*Next action \(a guess\): Sand the deck/,
    );
    await box.call('update', { next: 'Sand the deck' });
    assert.deepEqual([(await guesses(box))[0], (await box.call('status')).doubts], [false, []]);
    assert.doesNotMatch((await box.call('resume')).text, /guess/);
  });

  it('at the date is corrected by `touch --date`, which leaves the line that it came from', async () => {
    const box = new Sandbox({ 'HANDOFF.md': GUESSED });
    for (const date of ['soon', '2099-01-01'])
      await assert.rejects(box.call('touch', { date }), { code: 'usage' });
    const { updated, stale } = await box.call('touch', { date: '2026-03-06' });
    assert.deepEqual([updated, stale, await guesses(box)], ['2026-03-06', true, [true, false]]);
    assert.ok(box.read('HANDOFF.md').endsWith(GUESSED.slice('# Boat\n\n'.length)));
  });
});

describe('check, on a handoff in a shape of its own', () => {
  it('has nothing to say', async () =>
    assert.deepEqual(await codes(new Sandbox({ 'HANDOFF.md': NOTE })), []));

  it('asks for a date after init only if the file has none', async () => {
    const afterInit = async (text) => {
      const box = new Sandbox({ 'HANDOFF.md': text });
      await box.call('init');
      return codes(box);
    };
    assert.deepEqual(await afterInit(NOTE), []);
    assert.deepEqual(await afterInit(NOTE.replace(/Last.*/, '')), ['handoff-missing-field']);
  });
});
