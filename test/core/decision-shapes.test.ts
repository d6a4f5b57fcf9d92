// Invented decision logs, as people keep them. The expected values are model-labelled.
import assert from 'node:assert/strict';
import { checkDecisions } from '../../src/core/decisions/log';
import { parseDecisions } from '../../src/core/decisions/parse';
import { Sandbox } from '../support/sandbox';
import { withWideDates } from '../support/wide-dates';

const LOGS: Record<string, [text: string, standing: string[]]> = {
  'a German table': [
    '| Datum | Thema | Entscheidung | Begründung |\n|--|--|--|--|\n| 2026-01-01 | DB | Postgres | Joins |\n',
    ['DB=Postgres'],
  ],
  'French labels': [
    '# Décisions\n## Base\n**Décision :** Postgres\n**Raison :** jointures\n',
    ['Base=Postgres'],
  ],
  'a Japanese table': [
    '| 日付 | 項目 | 決定事項 | 理由 |\n|--|--|--|--|\n| 2026-01-01 | DB | Postgres | 結合 |\n',
    ['DB=Postgres'],
  ],
  'a record with sub-headings': [
    '# Log\n## ADR-1: Database\n### Status\nAccepted\n### Context\nJoins.\n### Risks\nCost.\n### Decision\n\nWe use Postgres,\nhosted by us.\n\nMore.\n### Consequences\nBackups.\n',
    ['Database=We use Postgres, hosted by us.'],
  ],
  'a status after the decision': [
    '# Log\n## ADR-1: Database\n### Decision\nMySQL\n### Consequences\nNone.\n### Status\nSuperseded by ADR-2\n',
    [],
  ],
  'records under first-level headings': [
    '# ADR 1: Database\n## Decision\nPostgres\n# ADR 2: Queue\n## Decision\nKafka\n',
    ['Database=Postgres', 'Queue=Kafka'],
  ],
  'the choice in the heading': [
    '# Log\n## ADR-1: Use pnpm\n**Status:** Accepted\n## Decision: Ship weekly\n**Why:** habit\n## Notes\n**Status:** open\n',
    ['Use pnpm=Use pnpm', 'Ship weekly=Ship weekly'],
  ],
  'a wrapped choice': [
    '## Cache\n**Decision:** Whatever happens, we do\nnot use Redis.\n**Cost:** low\n',
    ['Cache=Whatever happens, we do not use Redis.'],
  ],
  'a list as the choice': [
    '## Stack\n**Decision:**\n- Postgres\n- Redis\n\n## Host\n- Decision: ours\n- Reviewed in May\n',
    ['Stack=Postgres; Redis', 'Host=ours'],
  ],
  'a title that is also a label': [
    '# 决策\n\n按时间排列。\n\n## 数据库\n**决定：** Postgres\n',
    ['数据库=Postgres'],
  ],
  templates: [
    '[DECISION] <topic>: <choice> — <why>\n## Template\n**Decision:** [what was decided]\n## DB\n**Decision:** Postgres\n',
    ['DB=Postgres'],
  ],
  'struck-out entries': [
    '## DB\n**Decision:** ~~MySQL~~\n## ~~Queue~~\n**Decision:** Kafka\n\n| Topic | Choice |\n|--|--|\n| Host | ~~ours~~ |\n',
    [],
  ],
  'a remark in the heading': [
    '## DB (superseded)\n**Decision:** MySQL\n## Deprecated endpoints\n**Decision:** keep\n',
    ['Deprecated endpoints=keep'],
  ],
  'a status that supersedes another': [
    '## DB\n**Status:** Accepted, supersedes ADR-1\n**Decision:** Postgres\n',
    ['DB=Postgres'],
  ],
  'a section of rejected ones': [
    '# Log\n## Accepted\n### DB\n**Decision:** Postgres\n# Rejected\n### Queue\n**Decision:** Kafka\n',
    ['DB=Postgres'],
  ],
  'run-in labels': ['## 1. Oven\n**Decision.** Wood.\n**Cost.** High.\n', ['Oven=Wood.']],
  'Spanish and Russian labels': [
    '## Horno\n**Decisión:** leña\n## Мука\nРешение: ржаная\n',
    ['Horno=leña', 'Мука=ржаная'],
  ],
  'a command as the choice': [
    '## Start\n**Decision:**\n\n```sh\nmake bread\n```\n\nLater.\n',
    ['Start=make bread'],
  ],
  'numbered records over prose': [
    '# Log\n## D1 Oven\nWood fired.\n### Upkeep\nSweep it.\n## B2-D002: Flour\n- **What:** rye\n- **Why now:** taste\n## 003 – Salt\nSea salt.\n',
    ['Oven=Wood fired.', 'Flour=rye', 'Salt=Sea salt.'],
  ],
  'plain headings over prose': [
    '# Log\n## Oven\nWood fired.\n## Open questions\nWhich flour?\n## How to use this file\nAppend.\n',
    ['Oven=Wood fired.'],
  ],
  'a plain list': [
    '# Decisions\n\n- Bake at dawn — it is cool then\n- **Flour:** rye\n',
    ['Bake at dawn=Bake at dawn', 'Flour=rye'],
  ],
  'a list that explains the format': ['# Decisions\n\nEach entry has:\n- a day\n- a reason\n', []],
  'one name under two categories': [
    '# Log\n## Shop\n- **Floor:** tile\n## Loft\n- **Floor:** oak\n',
    ['Floor: tile=Floor: tile', 'Floor: oak=Floor: oak'],
  ],
  'bold paragraphs under a day': [
    '# Log\n## 2026-01-01 — Week one\n\n**Oven.** Wood fired.\n\n**Flour.** Rye.\n',
    ['Oven=Wood fired.', 'Flour=Rye.'],
  ],
  'a section that announces them': [
    '# Log\n## Confirmed\n- Bake daily\n- Shut on Mondays\n## With more time\nA second oven.\n',
    ['Bake daily=Bake daily', 'Shut on Mondays=Shut on Mondays'],
  ],
  'a verdict after a dash': ['## Oven — SUPERSEDED (see below)\nDecision: gas\n', []],
  'open records': [
    '## D1: Oven\nStatus: not yet decided\n## D2: Flour (pending)\nRye?\n## 待讨论决策\n| # | 决策 |\n|--|--|\n| 1 | 营业时间 |\n',
    [],
  ],
  'comments in a status': [
    '## Oven\nDecision: wood\nStatus: Accepted; gas was rejected\n## Flour\nDecision: rye\nStatus: partly superseded\n',
    ['Oven=wood', 'Flour=rye'],
  ],
  'records replaced by number': [
    '## D1: Gas\nCheap.\n## D2: Hours\nSix to two.\n## D3: Tin\nRound.\n## D4: Wood (replaces D1)\nHot.\n## D5: Sundays (replaces D2 weekend hours)\nShut.\n## D6: Basket\nSupersedes: D3\nDecision: cane\n',
    [
      'Hours=Six to two.',
      'Wood (replaces D1)=Hot.',
      'Sundays (replaces D2 weekend hours)=Shut.',
      'Basket=cane',
    ],
  ],
  'the newest entry first': [
    '## 2026-02-01: Oven\nDecision: wood\n## 2026-01-01: Oven\nDecision: gas\n',
    ['Oven=wood'],
  ],
  'a question called a decision': [
    '| ID | Decision | Choice |\n|--|--|--|\n| 1 | Oven | Wood |\n\n## Second\n- Decision: Flour\n- Choice: Rye\n',
    ['Oven=Wood', 'Flour=Rye'],
  ],
  'a topic column of its own': ['| # | Part | Decision |\n|--|--|--|\n| 1 | Oven | Wood |\n', ['Oven=Wood']],
  'headings over a status': [
    '# Decisions\n## Use oak\nStatus: Accepted\n## Use teak\nStatus: Proposed\n',
    ['Use oak=Use oak'],
  ],
  'a memory bank': [
    '# Decision Log\n2026-01-01 10:00:00 - Log of updates made.\n\n## Decision\n* 2026-01-02 10:00:00 - Bake at dawn\n## Rationale\n* Cool\n## Implementation Details\n* An alarm\n### Decision (Code)\n2026-01-03 10:00:00 - Use rye\n',
    ['Bake at dawn=Bake at dawn', 'Use rye=Use rye'],
  ],
  'dated tags': [
    '- 2026-01-01 [DECISION] db: Postgres — joins\n- [2026-01-02 09:30] [DECISION] queue: Kafka\n',
    ['db=Postgres', 'queue=Kafka'],
  ],
};

const standing = async (box: Sandbox) =>
  (await box.call('decisions')).decisions.map(({ topic, choice }) => `${topic}=${choice}`.normalize('NFC'));

describe('an existing decision log', () => {
  for (const [name, [text, expected]] of Object.entries(LOGS)) {
    it(`is read and extended with ${name}`, async () => {
      for (const spelled of [text, withWideDates(text), text.normalize('NFD').replaceAll('\n', '\r\n')]) {
        const box = new Sandbox({ 'DECISIONS.md': spelled });
        assert.deepEqual(await standing(box), expected);
        await box.call('decide', { topic: 'Drafts (rejected)', choice: '[none]', why: 'Noise' });
        assert.deepEqual(await standing(box), [...expected, 'Drafts (rejected)=[none]']);
        assert.ok(box.read('DECISIONS.md').startsWith(spelled));
      }
    });
  }

  it('reads dates and reasons beside a list item or in a longer label', () => {
    const read = (text) => parseDecisions(text).map(({ choice, why, time }) => [choice, why, time]);
    assert.deepEqual(read('# 결정\n- 2026-01-02 · 장작을 쓴다 · 맛이 좋다\n## 2026-01-03\n- Rye\n'), [
      ['장작을 쓴다', '맛이 좋다', '2026-01-02'],
      ['Rye', '', '2026-01-03'],
    ]);
    assert.deepEqual(read('## Oven\n- Decision (2026-01-04): wood\n- Reason and cost: taste\n'), [
      ['wood', 'taste', '2026-01-04'],
    ]);
  });

  for (const [status, expected] of Object.entries({
    'Accepted, Kafka rejected': 'accepted',
    'Accepted (the old queue is deprecated)': 'accepted',
    'Proposed 2026-01-01, accepted 2026-01-02': 'accepted',
    Aceptada: 'accepted',
    Принято: 'accepted',
    'Accepted, later superseded by ADR-2': 'withdrawn',
    'Not accepted': 'withdrawn',
    Proposta: 'withdrawn',
    '~~Accepted~~ Deprecated': 'withdrawn',
    'To be accepted': 'neither',
    'Accepted? not yet': 'neither',
    'не принято': 'neither',
    '승인 대기': 'neither',
    'Needs a second look': 'neither',
  })) {
    it(`takes the status "${status}" as ${expected}`, () => {
      const [{ accepted, withdrawn }] = parseDecisions(`## Queue\nStatus: ${status}\nDecision: Redis\n`);
      assert.deepEqual([accepted, withdrawn], [expected === 'accepted', expected === 'withdrawn']);
    });
  }

  it('reports what may be a decision, and does not settle it', async () => {
    const box = new Sandbox({
      'DECISIONS.md':
        '# Log\n## Oven\nDecision: wood\n## Flour\nRye is good.\n## Salt\n**First idea:** none\n\n**Why:** health\n',
    });
    assert.deepEqual(await standing(box), ['Oven=wood']);
    assert.deepEqual(
      checkDecisions(box.context()).map(({ severity, line }) => [severity, line]),
      [
        ['info', 4],
        ['info', 6],
      ],
    );
  });

  it('reports only the first few of many such places', () => {
    const box = new Sandbox({
      'DECISIONS.md': `# Log\n## Oven\nDecision: wood\n${'## Flour\nRye is good.\n'.repeat(10)}`,
    });
    const findings = checkDecisions(box.context());
    assert.deepEqual([findings.length, findings[2].message.includes(' 7 more like it follow. ')], [3, true]);
  });

  it('keeps version numbers apart as topics', async () => {
    const box = new Sandbox();
    await box.call('decide', { topic: 'Release 1.0', choice: 'May', why: 'Ready' });
    await box.call('decide', { topic: 'Release 10', choice: 'Never', why: 'Far' });
    assert.deepEqual(await standing(box), ['Release 1.0=May', 'Release 10=Never']);
  });
});
