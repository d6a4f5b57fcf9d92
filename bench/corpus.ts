// A seeded archive of English, Chinese and Korean entries, 1 to 3 KB each.
import { emptyArchive } from '../src/core/ledger/foreign';
import { emptyIndex, withRows } from '../src/core/ledger/index-edit';
import { parseIndex, type RowValues } from '../src/core/ledger/index-table';
import { rowFor } from '../src/core/ledger/ledger';
import { formatId } from '../src/core/ledger/anchor';
import { sealEntry } from '../src/core/ledger/seal';
import { parseVolume } from '../src/core/ledger/volume';
import { Sandbox } from '../test/support/sandbox';

const LANGUAGES = [
  {
    words:
      'Cache harbour timetable invoice rounding migration schema retry queue export parser session timeout webhook release booking sensor gallery upload report filter index backup locale review deploy'.split(
        ' ',
      ),
    joint: ' ',
    stop: '.',
  },
  {
    words:
      '归档 分卷 缓存 迁移 发票 队列 导出 解析 会话 超时 发布 预约 传感器 上传 报表 筛选 索引 备份 审查 部署 修复 依赖 接口 权限 ， 已经 pnpm'.split(
        ' ',
      ),
    joint: '',
    stop: '。',
  },
  {
    words:
      '예약 서버에서 캐시를 이전 청구서 대기열 내보내기 분석 세션 시간 배포를 센서 업로드 보고서 필터 색인 백업 검토 수정했다 의존성 권한 알림 검사 API를'.split(
        ' ',
      ),
    joint: ' ',
    stop: '.',
  },
];

/** Common and rare words in each language, several terms, a phrase, a typo, no match at all, and questions. */
export const QUERIES = [
  'invoice',
  'ticket-77',
  'webhook retry',
  '"queue export"',
  'timetabel',
  '归档 分卷',
  '卷',
  '예약을 검사',
  'zeppelin',
  'why did we retry the invoice export?',
  '为什么缓存迁移会超时',
  '배포를 왜 수정했나요',
];

export interface BenchEntry {
  title: string;
  keywords: string[];
  body: string;
}

export function makeEntries(count: number): BenchEntry[] {
  let seed = 2026;
  const below = (limit: number) => Math.floor(((seed = (seed * 48271) % 2147483647) / 2147483647) * limit);
  return Array.from({ length: count }, (_, position) => {
    const { words, joint, stop } = LANGUAGES[position % LANGUAGES.length];
    const phrase = (length: number) => Array.from({ length }, () => words[below(words.length)]).join(joint);
    const size = 1000 + below(1800);
    let body = `# HANDOFF — bench\n\nnext_action: ${phrase(6)}\n\n## Goal\n${phrase(10)} ticket-${position}\n\n## Done\n`;
    while (Buffer.byteLength(body) < size - 150) body += `- [x] ${phrase(6 + below(8))}${stop}\n`;
    body += `\n## Open / next\n- [ ] ${phrase(8)}\n\n## Key paths\n- \`src/main.ts\`\n`;
    return { title: phrase(4), keywords: [phrase(1), phrase(1)], body };
  });
}

export const sealed = ({ body, ...description }: BenchEntry, number: number) =>
  sealEntry({ ...description, number, time: timeOf(number), original: Buffer.from(body) });

/** As an agent appends it without the product: its title and keywords stand only in the index. */
export const unsealed = ({ body }: BenchEntry, number: number) =>
  `## [${timeOf(number).toISOString().slice(0, 16)}Z] ${formatId(number)} task\n${body}`;

const timeOf = (number: number) => new Date(Date.UTC(2025, 0, 1, number - 1));

/** Within the limit on a volume's size. */
const VOLUME_ENTRIES = 75_000;

/** A git project that holds `entries` in as few volumes as can be: the hardest layout for every command. */
export function makeProject(entries: BenchEntry[], write = sealed) {
  const volumes: Record<string, Buffer> = {};
  let rows: RowValues[] = [];
  for (let [from, volume] = [0, 1]; from < entries.length; from += VOLUME_ENTRIES, volume++) {
    const own = entries.slice(from, from + VOLUME_ENTRIES);
    const end = from + own.length;
    const name =
      end < entries.length ? `ARCHIVE-${volume}-${formatId(from + 1)}~${formatId(end)}.md` : 'ARCHIVE.md';
    volumes[name] = Buffer.from(
      [emptyArchive('en'), ...own.map((entry, at) => write(entry, from + at + 1))].join('\n'),
    );
    rows = rows.concat(
      parseVolume(name, volumes[name]).entries.map((entry, at) => ({
        ...rowFor(entry, volume),
        title: own[at].title,
        keywords: own[at].keywords.join(),
      })),
    );
  }
  const box = new Sandbox({
    ...volumes,
    'ARCHIVE_INDEX.md': withRows(parseIndex(emptyIndex('en')), rows),
    'HANDOFF.md': entries[0].body.replace(
      'next_action',
      `archive_anchor: ${formatId(entries.length)}\nnext_action`,
    ),
    'src/main.ts': '',
  });
  box.commit();
  return box;
}
