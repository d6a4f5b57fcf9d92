// Invented decision logs, as people keep them. The expected values are model-labelled.
import assert from 'node:assert/strict';
import { Sandbox } from '../support/sandbox';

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
      for (const spelled of [text, text.normalize('NFD').replaceAll('\n', '\r\n')]) {
        const box = new Sandbox({ 'DECISIONS.md': spelled });
        assert.deepEqual(await standing(box), expected);
        await box.call('decide', { topic: 'Drafts (rejected)', choice: '[none]', why: 'Noise' });
        assert.deepEqual(await standing(box), [...expected, 'Drafts (rejected)=[none]']);
        assert.ok(box.read('DECISIONS.md').startsWith(spelled));
      }
    });
  }

  it('keeps version numbers apart as topics', async () => {
    const box = new Sandbox();
    await box.call('decide', { topic: 'Release 1.0', choice: 'May', why: 'Ready' });
    await box.call('decide', { topic: 'Release 10', choice: 'Never', why: 'Far' });
    assert.deepEqual(await standing(box), ['Release 1.0=May', 'Release 10=Never']);
  });
});
