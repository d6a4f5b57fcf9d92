/** A handoff written from a transcript alone, for a session that can no longer write its own. */
import { stripVTControlCharacters } from 'node:util';
import type { Language } from '../base/config';
import { displayPath } from '../base/paths';
import { oneLine, printable, splitLines, truncate } from '../base/text';
import { localTimestamp } from '../base/time';
import { newDraft } from '../handoff/briefs/draft';
import { renderDraft } from '../handoff/briefs/render';
import { NONE } from '../handoff/briefs/templates';
import { maskSecrets } from '../secrets/secrets';
import { describeSession } from './pick';
import type { Session } from './session';
import type { Work } from './work';

const MAX_QUOTE_LENGTH = 2000;
const MAX_QUOTE_LINES = 25;
const MAX_ITEMS = 40;

const WORDS = {
  source: ['Drafted from the transcript of', '根据会话记录起草，来源：', '대화 기록에서 작성한 초안. 출처:'],
  goal: ['First request:', '最初的请求：', '첫 요청:'],
  request: ['Last request:', '最后的请求：', '마지막 요청:'],
  reply: ['Last reply:', '最后的回复：', '마지막 응답:'],
  unanswered: [
    'The last request got no reply.',
    '最后的请求没有得到回复。',
    '마지막 요청에는 응답이 없었습니다.',
  ],
  notice: ['The session stopped at:', '会话停在：', '세션이 멈춘 지점:'],
  carryOn: [
    'Check the files above against the last request, and finish what is missing.',
    '对照最后的请求检查上述文件，并完成尚缺的部分。',
    '위 파일을 마지막 요청과 대조하고 빠진 부분을 마무리하세요.',
  ],
} as const;
const COLUMN = { en: 0, zh: 1, ko: 2 } as const;

/** Masked before it is cut, since half a key is no longer recognised. */
export async function excerpt(text: string, limit: number): Promise<string> {
  return truncate(
    printable(await maskSecrets(stripVTControlCharacters(text.slice(0, limit + 8192)))).trim(),
    limit,
  );
}

async function quoted(label: string, text: string | null): Promise<string> {
  if (text === null) return '';
  const lines = splitLines(await excerpt(text, MAX_QUOTE_LENGTH));
  const kept = lines.length > MAX_QUOTE_LINES ? [...lines.slice(0, MAX_QUOTE_LINES), '…'] : lines;
  return `${label}\n\n${kept.map((line) => `> ${line}`.trimEnd()).join('\n')}`;
}

function listed(items: string[]): string {
  const more = items.length > MAX_ITEMS ? [`… (+${items.length - MAX_ITEMS})`] : [];
  return [...items.slice(0, MAX_ITEMS), ...more].map((item) => `- ${item}`).join('\n');
}

const paragraphs = (...texts: string[]): string => texts.filter(Boolean).join('\n\n');

export async function rescueDraft(session: Session, work: Work, language: Language): Promise<string> {
  const say = (key: keyof typeof WORDS): string => WORDS[key][COLUMN[language]];
  const place = [session.cwd, session.branch, localTimestamp(new Date(session.lastActive), 'minutes')];
  const todos = listed(work.openTodos.map((todo) => `[ ] ${truncate(oneLine(todo), 400)}`));
  const draft = newDraft('brief', language, {
    preamble: oneLine(
      `> ${say('source')} ${describeSession(session)} | ${place.filter(Boolean).join(' | ')}`,
    ),
    context: (await quoted(say('goal'), work.goal)) || session.title,
    done:
      paragraphs(
        await quoted(say('request'), work.lastRequest),
        await quoted(say('reply'), work.lastReply),
      ) || NONE[language],
    files:
      listed(work.files.map((path) => `\`${oneLine(displayPath(session.cwd, path))}\``)) || NONE[language],
    questions:
      paragraphs(
        work.lastRequest !== null && work.lastReply === null ? say('unanswered') : '',
        await quoted(say('notice'), work.lastNotice),
      ) || NONE[language],
    next: todos || `1. ${say('carryOn')}`,
    hooks: NONE[language],
  });
  return maskSecrets(renderDraft(draft));
}
