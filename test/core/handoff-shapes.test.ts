import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describeHandoff } from '../../src/core/handoff/describe';
import { parseHandoff } from '../../src/core/handoff/document';
import { setHeaderFields } from '../../src/core/handoff/header';
import { setTicked } from '../../src/core/handoff/tick';
import { SAMPLES, Sandbox } from '../support/sandbox';
import { SPELLINGS } from '../support/spellings';
import { withWideDates } from '../support/wide-dates';

const expected = JSON.parse(readFileSync(join(SAMPLES, 'expected.json'), 'utf8'));

describe('handoff samples', () => {
  for (const name of Object.keys(expected).filter((each) => each.startsWith('handoff/'))) {
    it(`reads ${name} in every spelling`, async () => {
      const { updated, nextContains } = expected[name];
      for (const [position, [spelling, convert]] of Object.entries(SPELLINGS).entries()) {
        const file = ['HANDOFF.md', 'handoff.md', 'HandOff.MD'][position % 3];
        const status = await new Sandbox({ [file]: convert(readFileSync(join(SAMPLES, name), 'utf8')) }).call(
          'status',
        );
        assert.equal(status.updated?.slice(0, 10) ?? null, updated, spelling);
        if (nextContains === null) assert.equal(status.nextAction, null, spelling);
        else
          assert.ok(
            status.nextAction.toLowerCase().includes(nextContains.toLowerCase()),
            `${spelling}: ${status.nextAction}`,
          );
      }
    });
  }
});

describe('invented handoffs in six languages', () => {
  const [, ...files] = readFileSync(join(SAMPLES, '../handoff-shapes.txt'), 'utf8').split(/^=== /m);
  for (const file of files) {
    const [head, ...body] = file.split(/\r?\n/);
    const [name, date, action] = head.split(' | ');
    it(`reads ${name}`, () => {
      for (const text of [
        body.join('\n'),
        withWideDates(body.join('\n')),
        body.join('\r\n').normalize('NFD').replaceAll(' · ', '\xa0·\xa0'),
      ]) {
        const { updated, nextAction } = parseHandoff(text);
        assert.equal(updated?.slice(0, 10) ?? 'null', date);
        assert.ok(action === 'null' ? nextAction === null : nextAction?.includes(action), `${nextAction}`);
      }
    });
  }
});

describe("a handoff's own date", () => {
  const dates = [
    ['# H\n**Branch:** main | **Date:** Tuesday, 3 March 2026', '2026-03-03'],
    ['# H\nCreated: 2026-01-01\nLast updated: 2026-02-02 by the night shift', '2026-02-02'],
    ['# H\n_Last updated 2026-05-06T07:08:09Z_', '2026-05-06T07:08:09Z'],
    ['# H\n| Field | Value |\n|---|---|\n| Date | 2026/7/8 |', '2026-07-08'],
    ['# H\n- 📅 **Session date**: Sep 9th, 2026 at 3:15 PM', '2026-09-09T15:15'],
    ['# H\n2026-04-04\n## Work', '2026-04-04'],
    ['# H\n## Last updated\n2026-04-05\n## Work', '2026-04-05'],
    ['# H\n## A\ntext\n## B\ntext\n\n---\n*Generated: 2026-06-06*', '2026-06-06'],
    ['# Übergabe\nStand: 07.04.2026', '2026-04-07'],
    ['# Übergabe vom 7. März 2026', '2026-03-07'],
    ['# Passation\n**Dernière mise à jour :** 1er août 2026', '2026-08-01'],
    ['# 交接\n> 最后更新：2026年8月9日 下午 3:00', '2026-08-09T15:00'],
    ['# 인수인계\n작성일: 2026. 9. 1.', '2026-09-01'],
    ['# 引き継ぎ\n最終更新日：２０２６年７月１日', '2026-07-01'],
    ['# H\n## Session\n2026-02-22, review', '2026-02-22'],
    ['# H\nDate: 25/12/2026', '2026-12-25'],
    ['# H\nDate: 2026-11-02T23:30-08:00', '2026-11-02T23:30-08:00'],
    ['# H\nDue date: 2026-01-01\n**Started:** 2026-01-02', null],
    ['# H\n## Done\n- Updated the 2026-03-01 report\n- 2026-03-02: shipped', null],
    ['# H\n```\nDate: 2026-01-01\n```', null],
    ['# H\nDate: 2026-02-30', null],
    ['# H\nNext session: 2026-03-01\nStatus: blocked since 2026-01-01', null],
  ];
  for (const [text, date] of dates) {
    it(`is ${date} in ${JSON.stringify(text)}`, () => {
      for (const spelled of [text, withWideDates(text)]) assert.equal(parseHandoff(spelled).updated, date);
    });
  }

  it('is not guessed when day and month could be swapped', () => {
    const { updated, doubts } = parseHandoff('# H\nDate: 03/04/2026');
    assert.equal(updated, null);
    assert.match(`${doubts[0].line} ${doubts[0].message}`, /^2 "03\/04\/2026" could be/);
  });
});

describe("a handoff's next action", () => {
  const bodies = {
    "## 5. What's next? 🚀\nGo on.": 'Go on.',
    '## Next steps\nIn this order:\n\n1. Go on\n   and on\n2. Stop': 'Go on and on',
    '## TODO\n- Later\n## Recommended next actions\n- Go on': 'Go on',
    '## Next.js notes\n- No\n## Remaining work\n- Go on': 'Go on',
    '## Previous next steps\n- No\n## Next\n- Go on': 'Go on',
    '## Next\n- DONE: a\n- b (done)\n- c — **Completed**\n- d ✅\n- ~~e~~\n- [X] f\n- Mark the job done':
      'Mark the job done',
    '## Next\n- Finished goods report': 'Finished goods report',
    '## Next\n- [x] a\n## Open items\n- Go on': 'Go on',
    '## Next\n### High priority\n- Go on': 'Go on',
    '## Next\n### Backend\n- Go on': 'Backend: Go on',
    '## Next\n### 1. First ✅\n- x\n### 2. Go on\n- detail': '2. Go on',
    '## Next\n**1. Go on**\n- detail\n\n**2. Stop**': '1. Go on',
    '## Next\n- **Immediate:**\n  - Go on': 'Go on',
    '## Next\n| # | Task | Status |\n|---|---|---|\n| 1 | a | Done |\n| 2 | Go on | open |': 'Go on',
    '## Prompt for the next session\nPaste this:\n```text\n# Task\nGo on.\n```': 'Task Go on.',
    '## Status\n```\n## Next\n- No\n```\n**Next steps:**\n- Go on': 'Go on',
    '## Status\n- **Next**: Go on': 'Go on',
    'Next steps\n----------\n* Go on': 'Go on',
    '## 2026-01-01\n### Next\n- Old\n## 2026-02-01\n### Next\n- Go on': 'Go on',
    '## Nächste Schritte\n1. a (erledigt)\n2. Weiter': 'Weiter',
    '## Prochaines étapes\n- a — terminé\n- Continuer': 'Continuer',
    '##下一步\n1、甲（已完成）\n2、继续': '继续',
    '## 남은 작업\n- 가 (완료)\n- 계속': '계속',
    '## 次のステップ\n・【完了】甲\n・続ける': '続ける',
    'next_action: Go on\n## Next\n- Later': 'Go on',
    'next_action: First\n## Next\n- [x] First (see the log)\n- [ ] Go on': 'Go on',
    '## Next session checklist\n- Read\n## Exact next actions\n- [/] Go on': 'Go on',
    '\x1b[1m## Next\x1b[0m\n\x1b[32m- Go on\x1b[0m': 'Go on',
    '## Next steps\nNone.': null,
    '## Next steps\n- [x] All done': null,
  };
  for (const [body, action] of Object.entries(bodies)) {
    it(`is ${action} in ${JSON.stringify(body)}`, () => {
      const { nextAction, doubts } = parseHandoff(`# Handoff for the next session\n\n${body}\n`);
      assert.deepEqual([nextAction, doubts], [action, []]);
    });
  }

  for (const body of [
    '## A\n### Next\n- One\n## B\n### Next\n- Two',
    '## Checks\n- [ ] One',
    '## Next\n<<<<<<< HEAD\n- One\n\n=======\n- Two\n>>>>>>> other',
  ]) {
    it(`comes with a doubt in ${JSON.stringify(body)}`, () => {
      const { nextAction, doubts } = parseHandoff(`# H\n${body}`);
      assert.deepEqual([nextAction, doubts.length], ['One', 1]);
    });
  }
});

describe('editing and describing a handoff', () => {
  it('ticks and unticks an item, giving it a box if it has none', () => {
    assert.equal(setTicked('a\r\n  1. [link](x)\r\n', 2, true), 'a\r\n  1. [x] [link](x)\r\n');
    assert.equal(setTicked('- [x] b', 1, false), '- [ ] b');
    assert.throws(() => setTicked('a', 1, true), { code: 'conflict' });
  });

  it('ticks items with Chinese and Japanese numbers', () => {
    assert.equal(setTicked('①甲', 1, true), '①[x] 甲');
    assert.equal(setTicked('（2）乙', 1, true), '（2）[x] 乙');
  });

  it('sets a field without touching its neighbours on the line', () => {
    const line = (day, id) =>
      `> updated_at: ${day} · archive_anchor: ${id} | by Codex · next_action: a | b\n`;
    const values = { updated_at: '2026-02-02', archive_anchor: 'H-0008' };
    assert.equal(setHeaderFields(line('2026-01-01', 'H-0007'), values), line('2026-02-02', 'H-0008'));
  });

  it('does not take a note about a column for the field of the same name', () => {
    const notes = '## Schema\n- `updated_at`: set by a trigger\n';
    assert.equal(
      setHeaderFields(`# H\n\n${notes}`, { updated_at: '2026-02-02' }),
      `# H\n\nupdated_at: 2026-02-02\n\n${notes}`,
    );
  });

  it('takes the title and keywords from what was done', () => {
    assert.deepEqual(describeHandoff('# H\n## 已完成\n- [x] 把依赖迁移到 `pnpm`（测试通过）\n'), {
      title: '把依赖迁移到 pnpm',
      keywords: ['pnpm', '依赖迁移', '测试通过'],
    });
  });
});
