/** The words by which decision logs label their parts, in English, Chinese, Korean, Japanese, German and French. */
import { labelKey } from '../markdown/inline';

const LABELS = {
  topic: 'topic|question|subject|area|thema|frage|sujet|主题|主題|议题|議題|項目|テーマ|주제|안건',
  choice:
    'choice|decision|decided|chosen|decision outcome|entscheidung|beschluss|décision|choix|决定|決定|决策|決策|选择|结论|結論|決定事項|決定内容|결정|결정 사항|선택',
  why: 'why|reason|reasons|reasoning|rationale|because|begründung|grund|warum|raison|pourquoi|justification|原因|理由|根拠|이유|근거',
  author: 'by|author|who|decided by|owner|autor|auteur|作者|决策人|決定者|작성자|결정자',
  time: 'at|date|time|when|datum|日期|时间|時間|日付|날짜|일시',
  supersedes: 'supersedes|replaces|ersetzt|remplace|取代|대체',
  status: 'status|statut|状态|狀態|状態|ステータス|상태',
  /** Parts of a record that are not kept, and must not be taken for its topic. */
  aside:
    'context|background|problem|consequences|alternatives|alternatives considered|options|considered options|impact|kontext|konsequenzen|alternativen|contexte|conséquences|背景|影响|影響|备选方案|代替案|배경|맥락|영향|대안',
};
export type Field = keyof typeof LABELS;
export type Fields = Partial<Record<Field, string>>;

const FIELD_OF = new Map(
  Object.entries(LABELS).flatMap(([field, names]) => names.split('|').map((name) => [name, field as Field])),
);

export function fieldNamed(label: string): Field | undefined {
  return FIELD_OF.get(labelKey(label));
}

const NOT_STANDING =
  'superseded|deprecated|rejected|reverted|reversed|withdrawn|obsolete|proposed|proposal|draft|abgelehnt|verworfen|überholt|veraltet|vorgeschlagen|rejetée?s?|remplacée?s?|obsolètes?|proposée?s?|已?废弃|已?廢棄|已被?取代|已?否决|却下|廃止|提案中|폐기됨?|대체됨|기각됨?';

/** "Accepted, supersedes ADR-1" stands; "Accepted, later superseded" does not. */
export function isWithdrawnStatus(status: string): boolean {
  const key = labelKey(status).replace(/^propos\S* (?:[\d ]*|then )(?=accepted)/, '');
  return new RegExp(NOT_STANDING).test(key);
}

/** `Rejected`, `DB (superseded)` or `~~DB~~`, as against a topic such as "Deprecated endpoints". */
export function isWithdrawnHeading(heading: string): boolean {
  const remark = /[([（【]([^()[\]（）【】]{1,60})[)\]）】]/g;
  const remarks = Array.from(heading.slice(0, 500).matchAll(remark), ([, words = '']) => words);
  const alone = new RegExp(`^(?:${NOT_STANDING})(?: by .*| ?(?:decisions?|options|ideas|的?决策|결정))?$`);
  return isStruckOut(heading) || [heading, ...remarks].some((words) => alone.test(labelKey(words)));
}

export function isStruckOut(text: string): boolean {
  return /^~~[^~]+~~(?: ?[(（][^()（）]*[)）])?$/.test(text);
}

/** What a template has in place of a choice. */
export function isBlank(choice: string): boolean {
  return /^(?:\[[^[\]]*\]|<[^<>]*>|\{[^{}]*\}|tbd|todo|待定|미정|未定|\.{3}|[…—–?-])?$/i.test(choice);
}
