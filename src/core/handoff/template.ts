import type { Language } from '../base/config';
import { oneLine } from '../base/text';
import { labelKey } from '../markdown/inline';
import type { Section } from '../markdown/outline';
import type { Line } from '../markdown/scan';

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

const NEXT_ACTION_HINT: Record<Language, string> = {
  en: '<one sentence: the first thing the next reader does>',
  zh: '<一句话：接手的人第一件要做的事>',
  ko: '<한 문장: 다음 사람이 가장 먼저 할 일>',
};

/** A new HANDOFF.md. The close that stores it fills in the first two fields. */
export function skeleton(project: string, language: Language): string {
  const header = `# HANDOFF — ${oneLine(project)}\n\nupdated_at:\narchive_anchor:\nnext_action: ${NEXT_ACTION_HINT[language]}\n`;
  return (
    header + SECTIONS[language].map(([heading, hint]) => `\n## ${heading}\n\n<!-- ${hint} -->\n`).join('')
  );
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
export function openItemsOfTemplate([title, ...sections]: readonly Section[]): Section | undefined {
  const positionOf = ({ heading }: Section): number =>
    Math.max(...Object.values(SECTIONS).map((all) => all.findIndex(([text]) => text === heading.text)));
  const positions = sections.map((section) => (section.heading.level === 2 ? positionOf(section) : -1));
  const isPlain =
    title?.heading.level === 1 && !positions.includes(-1) && new Set(positions).size === positions.length;
  return isPlain ? sections[positions.indexOf(OPEN_ITEMS)] : undefined;
}
