/** The words by which decision logs label their parts, in the languages that docs/teams.md lists. */
import { isNoteHeading } from '../markdown/boilerplate';
import { labelKey, labelled } from '../markdown/inline';

const LABELS = {
  topic: 'topic|question|subject|area|thema|frage|sujet|tema|тема|主题|主題|议题|議題|項目|テーマ|주제|안건',
  choice:
    'choice|decision|decided|chosen|decision outcome|decision made|final decision|chosen approach|chosen option|what we chose|what we decided|what we do|ce quon fait|entscheidung|beschluss|décision|choix|decisión|decisão|решение|决定|決定|决策|決策|选择|结论|結論|決定事項|決定内容|결정|결정 사항|선택',
  why: 'why|reason|reasons|reasoning|rationale|because|begründung|grund|warum|raison|pourquoi|justification|motivo|razón|por qué|justificación|por quê|justificativa|причина|почему|обоснование|原因|理由|依据|根拠|이유|근거',
  author:
    'by|author|who|decided by|approved by|authorized by|deciders|owner|autor|auteur|автор|作者|决策人|決定者|작성자|결정자',
  time: 'at|date|date approved|date decided|decided on|time|when|datum|fecha|дата|日期|时间|時間|日付|날짜|일시',
  supersedes: 'supersedes|replaces|ersetzt|remplace|取代|대체',
  status: 'status|statut|estado|статус|状态|狀態|状態|ステータス|상태',
  /** Parts of a record that are not kept, and must not be taken for its topic. */
  aside:
    'context|background|problem|the problem|problème|le problème|consequences|alternatives|alternatives considered|options|options considered|considered options|impact|kontext|konsequenzen|alternativen|contexte|conséquences|contexto|consecuencias|consequências|alternativas|контекст|последствия|альтернативы|背景|影响|影響|备选方案|代替案|배경|맥락|영향|대안',
};
export type Field = keyof typeof LABELS;
export type Fields = Partial<Record<Field, string>>;

const FIELD_OF = new Map(
  Object.entries(LABELS).flatMap(([field, names]) => names.split('|').map((name) => [name, field as Field])),
);

export function fieldNamed(label: string): Field | undefined {
  return FIELD_OF.get(labelKey(label));
}

/** Also `Decision (May)`, `Reason and trade-off` or `Why this version`. A heading with such words is a title. */
export function fieldLike(label: string): Field | undefined {
  const [first = ''] = label.split(/[(（/&]| and /);
  return fieldNamed(first) ?? (/^why (?!not\b)/.test(labelKey(first)) ? 'why' : undefined);
}

export interface Label {
  field: Field;
  /** As written. */
  name: string;
  value: string;
}

/** The known label that `text` starts with: `Why: …`, or `**Why.** …` as a run-in heading. */
export function labelIn(text: string): Label | undefined {
  const runIn = /^\*\*([^*:：]{1,30})(?:[.。]\*\*|\*\*[.。]|\*\* [—–-] )/.exec(text);
  const name = runIn?.[1] ?? text.slice(0, 61).split(/[:：]/, 1)[0] ?? '';
  const label = runIn ? { key: name, value: text.slice(runIn[0].length).trim() } : labelled(text);
  // The wrapped line of a sentence may start with any word, but seldom in bold or with a capital.
  const field =
    label &&
    (fieldNamed(label.key) ?? (/^[^a-z]/.test(name) ? fieldLike(name.replaceAll('*', '')) : undefined));
  return field && { field, name, value: label.value };
}

const NOT_STANDING =
  'superseded|deprecated|rejected|reverted|reversed|withdrawn|obsolete|proposed|proposal|draft|abgelehnt|verworfen|überholt|veraltet|vorgeschlagen|rejetée?s?|remplacée?s?|obsolètes?|proposée?s?|reemplazada|rechazada|propuesta|substituída|rejeitada|proposta|отменено|отклонено|заменено|已?废弃|已?廢棄|已被?取代|已?否决|却下|廃止|提案中|폐기됨?|대체됨|기각됨?';

const UNSETTLED =
  'open|pending|undecided|unresolved|tbd|not (?:yet )?decided|to be decided|under (?:discussion|review)|offen|pendiente|pendente|待(?:定|确认|讨论|拍板)|未定|未決|保留|미정|보류';

/** "Accepted, supersedes ADR-1" and "Partly superseded" stand; "Accepted, later superseded" does not. */
export function isWithdrawnStatus(status: string): boolean {
  const key = labelKey(status).replace(/^propos\S* (?:[\d ]*|then )(?=accepted)/, '');
  if (/\b(?:partly|partially|in part)\b|部分|一部|일부/.test(key)) return false;
  // What follows an acceptance is commentary, in which a draft or a rejected option may come up.
  const words = /^(?:accepted|approved|active)\b/.test(key)
    ? 'superseded|deprecated|reverted|reversed|withdrawn|obsolete'
    : NOT_STANDING;
  return new RegExp(`${words}|^(?:${UNSETTLED})`).test(key);
}

/** `Rejected`, `DB (superseded)`, `DB — SUPERSEDED` or `~~DB~~`, as against a topic such as "Deprecated endpoints". */
export function isWithdrawnHeading(heading: string): boolean {
  const pieces = heading.slice(0, 500).split(/[()[\]（）【】]| [—–-] /);
  const alone = new RegExp(
    `^(?:${NOT_STANDING}|${UNSETTLED})(?: (?:by|see|on|in|\\d+)\\b.*| ?(?:decisions?|questions|options|ideas|alternatives|的?决策|결정))?$`,
  );
  return isStruckOut(heading) || pieces.some((words) => alone.test(labelKey(words)));
}

/** A heading over what is not settled, or is about the log itself. */
export function isAsideHeading(heading: string): boolean {
  const aside =
    /^(?:open|pending|undecided|unresolved|future|to ?do|tbd|to (?:be )?(?:decided?|confirm(?:ed)?)|next steps|backlog|notes?|overview|introduction|summary|references?|see also|links|changelog|glossary|risks?|known (?:issues|limitations)|limitations)(?:$| (?:questions?|decisions?|issues|items|points|work|improvements|considerations)\b)|^(?:offene|questions ouvertes|pendientes?|pendências|открытые)|^(?:待(?:定|决|确认|讨论|拍板)|未[决決定]|保留|已知(?:限制|问题)|미결|미정|보류)/;
  return isNoteHeading(heading) || aside.test(labelKey(heading));
}

/** A heading that says "the decisions are below". */
export function announcesDecisions(heading: string): boolean {
  return /^(?:confirmed|accepted|decided|settled)$|^(?:(?:key|main|major|design|technical|architectur(?:e|al)|active|accepted|and) )*(?:decisions(?:$| taken| made)|entscheidungen$|décisions$)|^(?:关键|主要|设计|技术|已定)+决策|^(?:주요|설계) 결정/.test(
    labelKey(heading),
  );
}

export function isStruckOut(text: string): boolean {
  return /^~~[^~]+~~(?: ?[(（][^()（）]*[)）])?$/.test(text);
}

/** What a template has in place of a choice. */
export function isBlank(choice: string): boolean {
  return /^(?:\[[^[\]]*\]|<[^<>]*>|\{[^{}]*\}|tbd|todo|待定|미정|未定|\.{3}|[…—–?-])?$/i.test(choice);
}
