import assert from 'node:assert/strict';
import { Sandbox } from '../support/sandbox';

const lesson = (title: string, rule: string, context = 'It went wrong.', day = '2020-01-01') =>
  `## ${day}: ${title}\n**Context:** ${context}\n**Rule:** ${rule}\n\n`;
const fillers = (count: number, rule = (at: number) => `Keep shelf${at} tidy before a release.`) =>
  Array.from({ length: count }, (_, at) => lesson(`Filler ${at}`, rule(at), undefined, '2024-01-01')).join(
    '',
  );
const handoff = (next: string, rest = '') => `# Work\n\nnext_action: ${next}\n\n${rest}`;
const briefing = async (box: Sandbox): Promise<string> => (await box.call('resume')).text;
/** The items of the part with this heading, without their dates. */
const itemsOf = (text: string, heading: string) =>
  (text.split('\n\n=== ').find((part) => part.startsWith(heading)) ?? '')
    .split('\n')
    .flatMap((line) => /^- (?:\w{7} )?(?:\([^)]*\) )?(.*)/.exec(line)?.[1] ?? []);
const rules = async (box: Sandbox) =>
  itemsOf(await briefing(box), 'Rules from').map((item) => item.replace(/^.*? — /, ''));

describe('a briefing chosen for the task', () => {
  for (const count of [300, 3000]) {
    it(`finds the lessons of key paths, changed files and the next action among ${count}`, async () => {
      const box = new Sandbox({
        'HANDOFF.md': handoff('Fix the websocket before a release', '## Key paths\n\n- `src/kiln.ts`\n'),
        'src/kiln.ts': '',
        'src/pool.ts': '',
        'tasks/lessons.md': [
          lesson('Heat', 'Cool down first.', 'We broke src/kiln.ts.'),
          lesson('Leaks', 'Drain `pool.ts` at exit.'),
          lesson('Sockets', 'Websockets need a heartbeat.'),
          lesson('Typos', 'Fix a typo at once.'),
          lesson('Elsewhere', 'Leave src/oven.ts alone.'),
          fillers(count),
        ].join(''),
      });
      box.commit();
      box.write('src/pool.ts', 'changed');
      const { text, omitted } = await box.call('resume');
      assert.deepEqual(itemsOf(text, 'Rules from'), [
        'Heat — Cool down first. [about src/kiln.ts]',
        'Leaks — Drain pool.ts at exit.',
        'Sockets — Websockets need a heartbeat.',
      ]);
      assert.deepEqual([omitted[0].count, omitted[0].total], [count + 2, count + 5]);
      assert.match(text, /Left out: \d+ of \d+ lessons\. Run "handoff search QUESTION"/);
    });
  }

  for (const [next, byPath, byWord, common, filler] of [
    [
      '修复连接池的问题',
      '修改src/窑炉.ts之前先降温',
      '连接池用完要释放',
      '修复问题之后要休息',
      '发布之前整理货架',
    ],
    [
      '커넥션 문제를 수정한다',
      'src/窑炉.ts를 식힌다',
      '커넥션은 바로 반납한다',
      '문제를 수정하면 쉰다',
      '선반을 정리한다',
    ],
  ]) {
    it(`does the same for "${next}"`, async () => {
      const box = new Sandbox({
        'HANDOFF.md': handoff(next, '## Key paths\n\n- `src/窑炉.ts`\n'),
        'src/窑炉.ts': '',
        'tasks/lessons.md':
          [byWord, byPath, common].map((rule, at) => lesson(`L${at}`, rule)).join('') +
          fillers(300, (at) => `${filler} ${at}`),
      });
      assert.deepEqual(await rules(box), [byPath, byWord]);
    });
  }

  it('takes a folder for evidence only while few lessons lie in it', async () => {
    const box = new Sandbox({
      'HANDOFF.md': handoff('Go on', '## Key paths\n\n- `src/`\n- `db/steps/`\n'),
      'db/steps/01.sql': '',
      'tasks/lessons.md':
        lesson('Old', 'Never edit db/steps/01.sql.') + fillers(50, (at) => `Mind src/m${at}.ts.`),
    });
    assert.deepEqual(await rules(box), ['Never edit db/steps/01.sql.']);
  });

  it('puts pinned lessons first, and never gives a retired one', async () => {
    const box = new Sandbox({
      'HANDOFF.md': handoff('Tune the websocket'),
      'tasks/lessons.md':
        lesson('Language [pinned]', 'Answer in Korean.') +
        lesson('Sockets', 'Websockets need a heartbeat.') +
        lesson('Polling [retired]', 'Poll the websocket.') +
        fillers(50),
    });
    assert.deepEqual(await rules(box), ['Answer in Korean.', 'Websockets need a heartbeat.']);
  });

  it('gives a handful whole, the newest few without a task, and otherwise only says how to get the rest', async () => {
    const box = new Sandbox({ 'HANDOFF.md': handoff('Tune the websocket'), 'tasks/lessons.md': fillers(5) });
    assert.equal((await rules(box)).length, 5);
    box.write('tasks/lessons.md', fillers(20));
    assert.match(await briefing(box), /chosen for the task ===\n\[Left out: 20 of 20 lessons/);
    box.remove('HANDOFF.md');
    assert.deepEqual((await rules(box)).map((rule) => /\d+/.exec(rule)[0]).join(), '19,18,17,16,15');
  });

  it('chooses decisions alike, and says that the others hold', async () => {
    const box = new Sandbox({ 'HANDOFF.md': handoff('Tune the websocket'), 'src/a.ts': '' });
    await box.call('decide', { topic: 'Transport', choice: 'Websockets', why: 'Push' });
    await box.call('decide', { topic: 'Layout', choice: 'Flat', why: 'src/a.ts is small' });
    for (let at = 0; at < 8; at++)
      await box.call('decide', { topic: `Shelf ${at}`, choice: 'Oak', why: 'Cheap' });
    box.commit();
    box.write('src/a.ts', 'changed');
    const text = await briefing(box);
    assert.deepEqual(itemsOf(text, 'Settled'), [
      'Layout: Flat — src/a.ts is small',
      'Transport: Websockets — Push',
    ]);
    assert.match(text, /Left out: 8 of 10 decisions\. They hold too\./);
  });

  it('lists the dead ends, and the subjects of the commits since the handoff', async () => {
    const box = new Sandbox({ 'a.ts': '' });
    box.commit('Before');
    await box.call('close', { text: handoff('Go on'), title: 'Start' });
    await box.call('update', { tried: ['A pool'], why: ['It leaked'] });
    box.commit('The handoff');
    for (const subject of ['Add the \x01timer\x02', '添加计时器']) {
      box.write('a.ts', subject);
      box.commit(subject);
    }
    const text = await briefing(box);
    assert.deepEqual(itemsOf(text, 'Commits since'), ['添加计时器', 'Add the timer']);
    assert.match(itemsOf(text, 'Dead ends').join('\n'), /^.*A pool.*It leaked.*$/);
  });

  it('marks the cited paths that lead nowhere, but not one that is still to write or lies deeper', async () => {
    const box = new Sandbox({
      'HANDOFF.md': handoff(
        'Port src/old.ts to src/new.ts',
        '## Notes\n\n- See `old.ts` and `kept.ts`.\n- More.\n',
      ),
      'src/old.ts': '',
      'pkg/src/kept.ts': '',
      'tasks/lessons.md':
        lesson('A', 'Lock first.', 'In src/old.ts.') +
        lesson('B', 'Mind lib/ancient.ts.') +
        lesson('C', 'Mind src/kept.ts, req.body and read/write.'),
    });
    await box.call('decide', { topic: 'Timer', choice: 'In src/old.ts', why: 'Near' });
    box.commit();
    box.remove('src/old.ts');
    box.commit();
    const text = await briefing(box);
    assert.deepEqual(
      text.match(/^.*\[(?:gone|not found):.*/gm).map((line) => line.replace(/ \(.*?\)/, '')),
      [
        'Next action: Port src/old.ts to src/new.ts [gone: src/old.ts]',
        'next_action: Port src/old.ts to src/new.ts [gone: src/old.ts]',
        '- See `old.ts` and `kept.ts`. [gone: old.ts]',
        '- Timer: In src/old.ts — Near [gone: src/old.ts]',
        '- A — Lock first. [about src/old.ts] [gone: src/old.ts]',
        '- B — Mind lib/ancient.ts. [not found: lib/ancient.ts]',
      ],
    );
  });
});
