/** Invented, model-labelled handoffs in the shapes that are easy to misread. */
import assert from 'node:assert/strict';
import { parseHandoff } from '../../src/core/handoff/document';
import { skeleton } from '../../src/core/handoff/template';
import { withWideDates } from '../support/wide-dates';

const read = (body) => parseHandoff(`# Handoff\n\n${body}\n`);

function cases(title, pick, table) {
  describe(title, () => {
    for (const [body, wanted] of Object.entries(table)) {
      it(`${JSON.stringify(wanted)} in ${JSON.stringify(body)}`, () => {
        for (const text of [body, withWideDates(body)]) assert.deepEqual(pick(read(text)), wanted, text);
      });
    }
  });
}

/** A question mark stands for a doubt. */
const action = ({ nextAction, doubts }) => (doubts.length > 0 ? `? ${nextAction}` : nextAction);

cases('a word for "next" in a heading', action, {
  '## 三、缓存方案（已上线，2026-02-03 后续）\n- 甲': null,
  '## Wiring (notes for the next agent)\n- Red is live': null,
  '## Roadmap (next steps)\n- Go on': 'Go on',
  '## 入口（请从这里开始）\n1. 继续': '继续',
  '## Next session (not this one)\nPaint the hull.': null,
  '## 已實作與尚未實作的畫面\n- 登入': null,
  '## Next steps (superseded)\n- Old\n## TODO\n- Go on': 'Go on',
  '## 尚未测量的尺寸\n- 甲\n## 下一项具体工作\n- 继续': '继续',
  '## 立即要做的修補\n- 繼續\n## 待辦\n- 乙': '繼續',
  '## 最初にやること\n- 続ける\n## 次にやると良いこと\n- 乙': '続ける',
  '## 보류 — 여기서 멈춤\n계속': '? 계속',
  '## Open, in priority order\n1. Go on': 'Go on',
  '## How to resume\n```sh\nmake run\n```\n- The port is 4000': null,
  '## Remaining quota\nAbout half.': '? About half.',
  '## 다음에 할 것\n- 계속': '계속',
  '## 负责人仍需完成\n- 继续': '继续',
  '## Запланировано\n- Дальше': 'Дальше',
  '## Planned\n- Go on': 'Go on',
  '## Planned outages\n- Monday': null,
  '**Current focus:** the rudder': null,
  '## 잔여 과제\n- 계속': '계속',
  '## What still needs testing\n- Go on': 'Go on',
  '## Task for the new session\nGo on.': 'Go on.',
  '## Ideas, not next steps\n- A moat': null,
  '## Next\n### Option A: rent\n### Option B: buy': '? Option A: rent',
  '## 下一步\n- 导出 — 已完成 2026年3月1日\n- 完成 2026/3/2：打印\n- 继续': '继续',
  '## 다음 단계\n- 배포 — 완료 2026년 3월 1일\n- 점검': '점검',
  '## Next\n- [x] Ship\n## Remaining quota\nAbout half.': null,
});

cases('a step that is no more than a name or a remark', action, {
  '## Next\n- **Hull:**\n  - [x] Sand it\n  - Paint it': 'Hull: Paint it',
  '## Next\n- Fix these:\n  - The pump': 'Fix these:',
  '## Next\n- (filled in by the script)': null,
  '## Next\n- (all before noon)\n- Go on': 'Go on',
  '## Next\n- [ ] (the usual)': '(the usual)',
});

cases(
  'a guess under a heading on two subjects, or beside a rival',
  ({ sources }) => sources.nextAction.guessed,
  {
    '## Caveats / next tasks\n- The pump is loud': true,
    '## State & next steps\n- The pump is loud': true,
    '## State & next steps\n- Fix the pump': false,
    '## Next steps / ideas\n- A quieter pump': false,
    '## Next steps: the voyage\n## Next actions\n- Fix the pump': true,
    '## Next steps\n- A quieter pump\n## Next actions\n- [x] Fix the pump': false,
  },
);

cases('a next step on a label or in a sentence', action, {
  '## Pipeline\n- first: decode\n- next: resize': null,
  '## Status\n- next: resize the logo': 'resize the logo',
  '## States\n- `pending`: waits for a clerk': null,
  '- Next step: sand the deck and\n  oil it.\n- Owner: me': 'sand the deck and oil it.',
  '**Next action.** Sand the deck.': 'Sand the deck.',
  '## Fields\n| Name | Meaning |\n|---|---|\n| Next step | What to do |\n## 2026-03-02\n- Next step: Go on':
    'Go on',
  'Next: sand the deck\nOwner: me': 'sand the deck',
  '## Status\nThe hull is dry. The next step is to paint it.': 'paint it.',
  '## Status\nThe hull is dry. Next step: paint it.': 'paint it.',
  '## Status\nThe next step is not clear.': null,
  '## Firing\nThe next step is to cool the kiln.': '? cool the kiln.',
  '## 概况\n**下一步是接入短信。**\n## 尚未实现\n- 乙': '接入短信。',
  '## 현재 상태\n다음 단계는 배포 점검이다.': '배포 점검이다.',
});

cases('the next step of a log', action, {
  '## 2026-03-09 发布\n- 下一步：继续\n## 2026-03-02 后续：修复导出\n- 甲': '继续',
  '## 2026-03-02 后续：修复导出\n- 甲': null,
  '## 2026-03-02 — hull dry, paint follows next session\nIt took a week.': null,
  '## 下一步：改导出（以下为历史记录）\n- 甲': null,
  '## Kiln (2026-03-09)\n- Remaining: Go on\n## Next steps (2026-03-02)\n- Old': 'Go on',
  '## 2026-03-09\n- Shipped\n## 2026-03-02\n### Next\n- Old': '? Old',
  '## 2026-03-01\n## 2026-03-02 a\nNext: Old\n## 2026-03-02 b\nNext step: Go on': 'Go on',
  '## 2026-03-02 b\nNext: Go on\n## 2026-03-02 a\nNext step: Old\n## 2026-03-01': 'Go on',
  '## 2026-03-02 a\nNext: One\n## 2026-03-02 b\nNext step: Two': '? One',
  '## Session 9\n### Next\n- Old\n## Session 10\n### Next\n- Go on': 'Go on',
  'Updated: 2026-03-09\n## Next\n- Go on\n## 2026-03-02\n### Next\n- Old': 'Go on',
  'Updated: 2026-03-01\n## Next\n- Old\n## 2026-03-02\n### Next\n- Go on': 'Go on',
  '## Next\n- One\n## 2026-03-02\n### Next\n- Two': '? One',
  'Updated: 2026-03-02\n## Next steps\n- One\n## 2026-03-02 evening\nNext: Two': '? One',
  '## Next (due 2026-09-01)\n- Go on\n## Notes\n### 2026-03-02\nTODO: Old': 'Go on',
  '## State\n## TODO\n- Go on\n\nEverything below is historical.\n## Next steps\n- Old': 'Go on',
  '## Previous session\n### Next\n- Old': '? Old',
  '## Previous session\n- [ ] Old': null,
});

cases('what is not the text of the handoff', action, {
  'Like this:\n\n    next_action: Old\n\n## Next\n\n    - Old\n\nGo on.': 'Go on.',
  '> ```\n> next_action: Old\n> - [ ] Old\n> ```\n\n## Next\n> ```\n> - Old\n> ```\n- Go on': 'Go on',
  '## Notes\n```\nmake\n## Next\n- Hidden': '? null',
});

cases('lists and tables as people type them', action, {
  '## Next\nTask | Status\n--|--\nLoad | done\nFire | open': 'Fire',
  '## Tasks\n| Task | Status |\n|--|--|\n| Load | ✅ |\n| Glaze | deferred |\n| Fire | open |': 'Fire',
  '## Next\n| Task | Status |\n| Load | done |\n| Fire | open |\nAsk first.': 'Fire',
  '## Next\nIn order\n2. Go on\n3. Stop': 'Go on',
  '## Next\n- [x] Load\n\t\t\t- [ ] Go on': 'Go on',
  '## Next\n-\xa0[x]\xa0Load\n-\xa0[\xa0]\xa0Go on': 'Go on',
  'TO DO\n-go on\n-stop': 'go on',
  [`## Notes\n${Array.from({ length: 150 }, (_, depth) => `${'  '.repeat(depth)}- a`).join('\n')}\n## Next\n- Go on`]:
    'Go on',
  '==========\nSESSION 1: start\n==========\nNEXT: Old\n\n==========\nSESSION 2: more\n==========\nNEXT: Go on':
    'Go on',
  '## Remaining work\n### Now\n- Go on\n### Next phase\n- Old': 'Go on',
  '## Next task\nRun the pump until it is dry.\n\nExpected:\n1. No leak': 'Run the pump until it is dry.',
  '## Next\nComplete these in order.\n1. Go on': 'Go on',
  '## Next\n**The first milestone is complete.** So:\n- Go on': 'Go on',
  '## Built\n`next build` passes: 96 routes\n## TODO\n- Go on': 'Go on',
  '## Steps\n1. ✅ Load\n2. ⬜ Go on': '? ⬜ Go on',
});

cases('a step that is not the next one', action, {
  '## Next\n- [-] Old\n- [ ] Go on': 'Go on',
  '## Next\n- Old (cancelled)\n- Go on': 'Go on',
  'next_action: Old\n## Next\n- [-] Old\n- [ ] Go on': 'Go on',
  '## Next\n### Later\n- Old\n### Soon\n- Go on': 'Go on',
  '## Next\n**Someday:**\n- [ ] Old': null,
  '## Next\n- Later:\n  - Old\n- Someday: Old\n- Old (later)\n- Go on': 'Go on',
  '## Later\n- [ ] Old\n## Someday / maybe\n### TODO\n- Old': null,
  '## Next\n- Already tried a restart\n- A new cable (already tried)\n- Go on': 'Go on',
  '## What we already tried\n- [ ] Old\n## Ideas\n- [ ] Go on': '? Go on',
  '## Next\n- Later runs need a cache': 'Later runs need a cache',
  '## Next\n- Move the ticket to: done\n- Stop': 'Move the ticket to: done',
  '## Next\n- Move the files — done\n- Go on': 'Go on',
  '## Next\n1. Set up\n   - ✅ Git\n   - ✅ Tools\n2. Go on': 'Go on',
  '## Todo\n- [ ] CANCELLED: Old\n- [ ] Old (cancelled)\n- [ ] ❌ Old - cancelled\n- [ ] Go on': 'Go on',
  '## Todo\n- [ ] Set the order to: cancelled': 'Set the order to: cancelled',
  'Next action: Old\n## Todo\n- [x] Old\n- [ ] Go on': 'Go on',
  '## Tasks\n| Task | Status |\n|--|--|\n| Old | Blocked |\n| Go on | Not started |': 'Go on',
  '## Next\nAll 6 phases complete.': null,
  '## Next\nCheck that nothing is left in the queue.': 'Check that nothing is left in the queue.',
  '## What the next agent should know\n- The port is 4000': null,
});

cases('a first step that is a guess', ({ sources }) => sources.nextAction.guessed, {
  '## Open items\n- The pump was tested in May': true,
  '## Open items\n- Test the pump': false,
  '## Open items\n- [ ] The pump': false,
  '## Current state and next step\n- The pump is dry': true,
  '## Next\n- The pump': false,
  '## Wiring\n### Still open\n- Test the pump': true,
});

cases('Spanish, Portuguese and Russian', ({ updated, nextAction }) => [updated, nextAction], {
  'Última actualización: 4 de marzo de 2026\n## Próximos pasos\n- Uno (hecho)\n- Seguir': [
    '2026-03-04',
    'Seguir',
  ],
  'Fecha: 25/03/2026\n## Proximos pasos\n### Mas adelante\n- Viejo\n### Ya\nSeguir': ['2026-03-25', 'Ya'],
  'Atualizado em 4 de março de 2026\n## Pendências\n- Um — concluído\n- Seguir': ['2026-03-04', 'Seguir'],
  'Обновлено: 4 мая 2026 г.\n## Следующие шаги\n1. Один — готово\n2. Дальше идти': [
    '2026-05-04',
    'Дальше идти',
  ],
});

cases('a time', ({ updated }) => updated, {
  'Date: 2026-03-04 09:00-12:00': '2026-03-04T09:00',
  'Date: 2026-03-04 22:00-02:00': '2026-03-04T22:00',
  'Date: 2026-03-04T09:00-12:00': '2026-03-04T09:00-12:00',
  'Date: 2026-03-04 09:00:30-05:00': '2026-03-04T09:00:30-05:00',
  'Date: 2026-03-04 09:00 -0500': '2026-03-04T09:00-05:00',
  'Date: 2026-03-04 09:00+08:00': '2026-03-04T09:00+08:00',
});

describe('a very long handoff', () => {
  it('is read at both ends, by its true line numbers, and says so', () => {
    const { nextAction, nextActionLine, lineCount, doubts } = read(
      `${'- a\n'.repeat(60_000)}## Next\n- Go on`,
    );
    assert.deepEqual([nextAction, nextActionLine, lineCount], ['Go on', 60_004, 60_004]);
    assert.match(doubts[0].message, /not the 30004 between/);
  });
});

describe('a long log', () => {
  const entries = Array.from({ length: 400 }, (_, day) => {
    const date = new Date(Date.UTC(2025, 0, day + 1)).toISOString().slice(0, 10);
    return `## ${date}\nNext: step ${day}`;
  });
  it('has its newest step read at either end', () => {
    for (const order of [entries, entries.toReversed()])
      assert.equal(action(read(order.join('\n'))), 'step 399');
  });
});

cases('the date of a log', ({ updated }) => updated, {
  'Written: 2026-03-01\n## Glaze (2026-03-04)\n## Clay (2026-03-01)': '2026-03-04',
  'Updated: 2026-03-01\n## Next\n## Update 2026-03-04': '2026-03-04',
  'Updated: 2026-03-01\n## Fair (2026-05-01)\n## Market (2026-06-01)': '2026-03-01',
  'Updated: 2026-03-01\n## Clay (2026-03-01)\n## Launch (2026-06-01)': '2026-03-01',
  'updated_at: 2026-03-01\n## Update 2026-03-04': '2026-03-01',
  '## Rules\n## 2026-03-04 glaze\n## 2026-03-01 clay': '2026-03-04',
  '## Completed\n### Session 1 (2026-03-01)\n### Session 2 (2026-03-04)': '2026-03-04',
  'Date: 2026-03-03\n## Glaze (2026-03-04)': '2026-03-04',
  '## Glazing - 2026-03-04': '2026-03-04',
  '## 概要\n## 現状（2026-03-04）': '2026-03-04',
  '## The 2026-03-04 outage': null,
  '## Goal\n## Decisions (2026-03-04)': null,
  'Last verified against main on 2026-03-04.': '2026-03-04',
});

cases("a handoff's branch", ({ branch }) => branch, {
  'Branch: `fix/tide-table`  Commit: `3f2a91c`': 'fix/tide-table',
  'Branch: fix/tide-table is gone': null,
  'Branch: `fix/tide-table` at `3f2a91c`': 'fix/tide-table',
  '브랜치 `fix-tides`. 커밋은 아직 없다.': 'fix-tides',
  '- 작업 브랜치: `fix-tides` · 검토 중': 'fix-tides',
  '- 브랜치: `fix-tides`(`3f2a91c`)를 병합했다.': null,
  '対象ブランチ: `release-1.2`。未マージ': 'release-1.2',
  'Branch / commit: `fix-tides` / `3f2a91c`': 'fix-tides',
  'Saved at noon. Branch `fix-tides`, pushed.': 'fix-tides',
  [`${'\n'.repeat(40)}## Git status\n- Branch: fix-tides`]: 'fix-tides',
  'All work is on branch `fix-tides`.': 'fix-tides',
  '## Notes\nThe old site is on branch `legacy`.': null,
  '## 2026-03-01\nBranch: old\n## 2026-03-04\nBranch: new': 'new',
  '## Previous task\nBranch: old': null,
});

cases("a handoff's blockers", ({ blockers }) => blockers.map(({ text }) => text), {
  '## State\n- **Blocked on:** the permit\n## Known billing issues\n- Rounding': ['the permit', 'Rounding'],
  '## 2026-03-04\n### Risks\n- Frost\n## 2026-03-01\n### Risks\n- Rain': ['Frost'],
  '## Risks (2026-03-01)\n- Frost\n## Update 2026-03-04': ['Frost'],
  'Blockers: none at the moment': [],
  '## 未决问题\n- 税率': ['税率'],
  '## Blockers (resolved)\n- The permit': [],
  '## Risks\n- Frost\n## Previous session\n### Risks\n- Rain': ['Frost'],
});

cases("a handoff's key paths", ({ keyPaths }) => keyPaths.map(({ path }) => path), {
  '## Files\n- `kiln.ts`': ['kiln.ts'],
  '## Read these first\n- `docs/kiln.md`': ['docs/kiln.md'],
  '## Active files\n- `a/b.ts`\n## Previous session\n### Key files\n- `a/gone.ts`': ['a/b.ts'],
});

describe('the template', () => {
  const filled = (language, open) =>
    skeleton('Kiln', language).replace(/^(## .* \/ .*)$/m, `$1\n${open}`) + '\nNext: a note of its own\n';

  for (const language of ['en', 'zh', 'ko'] as const) {
    it(`reads the same in ${language} with one more heading, which rules out its short cut`, () => {
      for (const open of ['- [x] Load\n- [ ] Fire', '- [x] Load', '', '- Option A: gas\n- Option B: wood']) {
        const text = filled(language, open);
        const { nextAction, steps, doubts } = parseHandoff(`${text}## Other\n`);
        assert.deepEqual(parseHandoff(text), { ...parseHandoff(text), nextAction, steps, doubts });
      }
      assert.equal(parseHandoff(filled(language, '- [x] Load\n- [ ] Fire')).nextAction, 'Fire');
    });
  }
});
