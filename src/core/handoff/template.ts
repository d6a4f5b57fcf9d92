import { LANGUAGES, type Language } from '../base/config';
import { oneLine } from '../base/text';
import type { Block, Line, Markdown } from '../markdown/blocks';
import { labelKey } from '../markdown/inline';

/** HANDOFF.md's sections in order, each with its heading and its hint. */
const SECTIONS: Record<Language, [heading: string, hint: string][]> = {
  en: [
    ['Goal', 'One to three lines.'],
    ['Done', '"- [x] …" items, each with its evidence.'],
    ['Open / next', '"- [ ] …" items, most important first.'],
    ['Blockers and decisions', 'What is in the way; what is settled, and why.'],
    ['Key paths', 'The files to open first.'],
  ],
  zh: [
    ['目标', '一到三行。'],
    ['已完成', '"- [x] …" 条目，每条附上证据。'],
    ['未完成 / 下一步', '"- [ ] …" 条目，按优先级排列。'],
    ['卡点与决策', '遇到的阻碍；已定的决策及其理由。'],
    ['关键路径', '应当先打开的文件。'],
  ],
  ko: [
    ['목표', '한 줄에서 세 줄.'],
    ['완료', '"- [x] …" 항목마다 근거를 적습니다.'],
    ['미완료 / 다음 단계', '"- [ ] …" 항목을 우선순위대로 적습니다.'],
    ['막힌 점과 결정', '막힌 점, 그리고 정해진 결정과 그 이유.'],
    ['핵심 경로', '먼저 열어 볼 파일.'],
  ],
};

const OPEN_ITEMS = 2;
const POSITIONS = { goal: 0, done: 1, open: OPEN_ITEMS, blockers: 3 };

/** Sections that only an update adds. `alsoOpen` takes items where the steps are no list that could. */
const ADDED: Record<'alsoOpen' | 'deadEnds', Record<Language, string>> = {
  alsoOpen: { en: 'Also open', zh: '追加事项', ko: '추가 항목' },
  deadEnds: { en: 'Dead ends', zh: '走不通的路', ko: '막다른 길' },
};
const DEAD_END_LABELS: Record<Language, [tried: string, why: string]> = {
  en: ['Tried', 'Why not'],
  zh: ['试过', '不行的原因'],
  ko: ['시도', '안 되는 이유'],
};

export type Role = keyof typeof POSITIONS | keyof typeof ADDED;

export function headingOf(role: Role, language: Language): string {
  if (role === 'alsoOpen' || role === 'deadEnds') return ADDED[role][language];
  return SECTIONS[language][POSITIONS[role]]?.[0] ?? '';
}

export function isHeadingOf(role: Role, { text }: Line): boolean {
  return LANGUAGES.some((language) => headingOf(role, language) === text);
}

export function deadEndText(tried: string, why: string, language: Language): string {
  const labels = DEAD_END_LABELS[language];
  return `${labels[0]}: ${tried} — ${labels[1]}: ${why}`;
}

export function isDeadEnd({ kind, text }: Line): boolean {
  return kind === 'item' && Object.values(DEAD_END_LABELS).some(([tried]) => text.startsWith(`${tried}: `));
}

const NEXT_ACTION_HINT: Record<Language, string> = {
  en: '<one sentence: the first thing the next reader does>',
  zh: '<一句话：接手的人第一件要做的事>',
  ko: '<한 문장: 다음 사람이 가장 먼저 할 일>',
};

export function readFirst(path: string, language: Language): string {
  return { en: `Read \`${path}\``, zh: `阅读 \`${path}\``, ko: `\`${path}\` 읽기` }[language];
}

/** A new HANDOFF.md. The close that stores it fills in the first two fields. */
export function skeleton(project: string, language: Language, goal = ''): string {
  const header = `# HANDOFF — ${oneLine(project)}\n\nupdated_at:\narchive_anchor:\nnext_action: ${NEXT_ACTION_HINT[language]}\n`;
  const sections = SECTIONS[language].map(
    ([heading, hint], position) =>
      `\n## ${heading}\n\n${(position === POSITIONS.goal && goal) || `<!-- ${hint} -->`}\n`,
  );
  return header + sections.join('');
}

/** True when most of the template's headings are there, in any of its languages. */
export function followsTemplate(lines: readonly Line[]): boolean {
  const keys = lines
    .filter(({ level }) => level === 2)
    .map(({ text }) => labelKey(text.replace(/[(（].*/, '')));
  const found = new Set<number>();
  for (const sections of Object.values(SECTIONS)) {
    sections.forEach(([heading], position) => {
      if (keys.includes(labelKey(heading))) found.add(position);
    });
  }
  return found.size >= 3;
}

/** The open items of a file that has a title and then only the template's own headings, none of them twice. */
export function openItemsOfTemplate({ sections: [title, ...all] }: Markdown): Block | undefined {
  const sections = all.filter(({ head }) => head.level !== 2 || !isHeadingOf('deadEnds', head));
  const positionOf = ({ text, head }: Block): number =>
    head.level === 2
      ? Math.max(...Object.values(SECTIONS).map((own) => own.findIndex(([each]) => each === text)))
      : -1;
  const positions = sections.map(positionOf);
  const isPlain =
    title?.head.level === 1 && !positions.includes(-1) && new Set(positions).size === positions.length;
  return isPlain ? sections[positions.indexOf(OPEN_ITEMS)] : undefined;
}
