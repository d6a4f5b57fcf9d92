/** The words by which lessons files label their parts, in English, Chinese, Korean, Japanese, German and French. */
import { wordCount } from '../base/text';
import { labelKey } from '../markdown/inline';

/** `rule`, `lesson` and `fix` can each say what to do next time, and are preferred in that order. */
export type Role = 'rule' | 'lesson' | 'fix' | 'context' | 'date' | 'title' | 'id' | 'detail';

/** Latin labels match by their first words, the others by their ending or, failing that, their start. */
const LABELS: [Role, string][] = [
  [
    'detail',
    'rules? violated|why|root causes?|causes?|reason|impact|scope|applies to|applied|category|tags?|files?|evidence|source|severity|result|detection(?: signal)?|examples?|details?|notes?|references?|status|warum|ursache|grund|kategorie|pourquoi|raison|catégorie|原因|根因|影响|影響|类别|類別|分类|なぜ|理由|원인|이유|영향|효과|분류',
  ],
  [
    'rule',
    '(?:new |the |general |prevent(?:ion|ive|ative) |neue |nouvelle )?(?:rules?|regeln?|règles?)|prevention|prevent|how to (?:apply|avoid|prevent)|next time|going forward|do instead|instead|guardrail|vermeidung|prävention|prévention|à l ?avenir|reglas?|regras?|правил[оа]|规则|規則|规范|预防|預防|避免|以后|下次|ルール|再発防止|防止策|今後|次回|규칙|예방|방지|원칙|앞으로',
  ],
  [
    'lesson',
    '(?:key )?(?:lessons?|learnings?|takeaways?|insights?)|learned|lektion|lehre|erkenntnis|leçons?|enseignement|à retenir|lección|lição|урок|教训|教訓|经验|經驗|结论|学び|교훈|배운 점',
  ],
  [
    'fix',
    'fix|solution|correction|correct (?:approach|pattern|way)|resolution|workaround|action|lösung|korrektur|behebung|correctif|solución|solução|решение|解决|解決|修复|修正|做法|方案|对策|対策|対処|対応|やり方|回避策|修法|해결|조치|대책|수정',
  ],
  [
    'context',
    'context|mistakes?|problems?|issue|error|bug|symptoms?|(?:anti ?)?pattern|situation|trigger|failure|background|observation|incident|what (?:happened|went wrong|i did|broke)|kontext|fehler|hintergrund|was (?:ist passiert|schief|lief)|contexte|erreur|problème|symptôme|ce qui|contexto|problema|контекст|ошибка|проблема|背景|上下文|问题|問題|错误|錯誤|现象|現象|场景|情境|症状|症狀|失败|失敗|踩坑|状況|事象|経緯|ミス|何が起きたか?|상황|맥락|배경|문제|문제점|증상|실수|현상|패턴',
  ],
  ['date', 'date|when$|added$|datum|日期|时间|時間|日付|日時|날짜|일자|일시'],
  ['title', 'title|topic|summary|titel|thema|titre|sujet|标题|標題|主题|タイトル|제목|주제'],
  ['id', 'id$|no$|nr$|编号|編號|序号|番号|번호'],
];

/** What may follow a Latin label. "Rule to avoid it" is one; "Error handling" and "Fix the clock" are not. */
const QUALIFIERS =
  'for|to|of|or|and|it|this|a|from|going|next|added|learned|learnt|applied|made|used|affected|changed|pattern|mode|rule|lesson|fix|context|problem|mistake|symptom|cause|heuristic|description|für|zur|zum|lief|schief|pour|à|sest|rencontré|apprise|retenue|appliquée';

let matchers: [Role, RegExp][] | undefined;

/** The role of a field label or a table's column heading, given as its `labelKey`. */
export function roleOf(key: string): Role | undefined {
  matchers ??= [
    (words: string): string => `^(?:${words})(?:$| (?:${QUALIFIERS})(?: |$))`,
    // A longer run that ends or starts with such a word is a sentence.
    (words: string): string => `^(?:.{0,4}|[a-z\\uac00-\\ud7af ]{0,12})(?:${eastAsian(words)})$`,
    (words: string): string => `^(?:${eastAsian(words)})(?:.{0,6}|[\\uac00-\\ud7af ]*)$`,
  ].flatMap((pattern) => LABELS.map(([role, words]): [Role, RegExp] => [role, new RegExp(pattern(words))]));
  return wordCount(key) > 5 ? undefined : matchers.find(([, matcher]) => matcher.test(key))?.[0];
}

function eastAsian(words: string): string {
  return words
    .split('|')
    .filter((word) => /^[\u3040-\ud7af]/.test(word))
    .join('|');
}

/** A heading over links to further reading. */
export function isReferenceHeading(text: string): boolean {
  return /^(?:references?|see also|links|further reading|related|quellen|siehe auch|références|voir aussi|参考(?:资料|資料|链接|リンク)?|참고(?: 자료)?)$/.test(
    labelKey(text),
  );
}

/** Words that speak of the lessons file itself. */
export function mentionsFile(text: string): boolean {
  return /\b(?:this file|lessons\.md|diese datei|ce fichier)|このファイル|本文[件档]|이 파일/i.test(text);
}

/** A heading that only says "the lessons are below". */
export function isGenericHeading(text: string): boolean {
  return /^(?:(?:tasks|active|key|general|project|recent|my|aktive) )?(?:lessons?|learnings|entries|log|rules|patterns|mistakes|corrections|gotchas|pitfalls|lektionen|regeln|erkenntnisse|einträge|leçons|règles|教训|教訓|经验|經驗|经验教训|規則|规则|学び|ルール|교훈|규칙|배운 점)(?: ?(?:learned|learnt|log|md|apprises|记录|記錄|まとめ|一覧|목록|기록|most recent first|newest first))*$/.test(
    labelKey(text),
  );
}

export function isSessionHeading(text: string): boolean {
  return /^(?:session|sitzung|séance|sprint|week|woche|semaine)\b|^(?:会话|會話|セッション|세션)|(?:session|会话|會話|セッション|세션)$/.test(
    labelKey(text),
  );
}

/** Words for a collection, as in "Known migration gotchas". */
export function namesCollection(text: string): boolean {
  return /\b(?:lessons|learnings|rules|patterns|gotchas|pitfalls|mistakes|tips|notes|practices|guidelines|conventions|preferences|principles|issues|quirks|regeln|hinweise|stolperfallen|règles|pièges|pratiques)(?:$| (?:learned|for|from|to|about|on|in|für|zur?|pour|de|à)\b)|^(?:things|what (?:not )?to|what (?:worked|went|did))\b|\bdo$|(?:事项|事項|相关|相關|规范|经验|教训|教訓|要点|関連|注意点|んだこと|いけないこと|べきこと|사항|관련|규칙|교훈|(?:주의할|하지 말|배운) (?:것|점))$/.test(
    labelKey(text),
  );
}

/** Words that give an order, which a category's name does not. */
export function soundsLikeRule(text: string): boolean {
  return /\b(?:never|always|dont|do not|must|should|needs?|cannot|is not|are not|nie|niemals|immer|nicht|muss|müssen|jamais|toujours|pas|doit|doivent)\b|不要|必须|必須|不能|务必|禁止|必ず|(?:こと|ない|する)$|반드시|금지|(?:[한된는않]다|것|[하말]기|하라)$/.test(
    labelKey(text),
  );
}

const DEFAULT_LABELS = {
  en: { heading: 'Lessons Learned', context: 'Context', rule: 'Rule' },
  zh: { heading: '经验教训', context: '背景', rule: '规则' },
  ko: { heading: '교훈', context: '상황', rule: '규칙' },
  ja: { heading: '教訓', context: '状況', rule: 'ルール' },
  de: { heading: 'Lektionen', context: 'Kontext', rule: 'Regel' },
  fr: { heading: 'Leçons', context: 'Contexte', rule: 'Règle' },
};
export type Labels = (typeof DEFAULT_LABELS)['en'];

const SIGNS = [
  ['ko', /[\uac00-\ud7af]/],
  ['ja', /[\u3040-\u30ff]/],
  ['zh', /[\u4e00-\u9fff]/],
  ['de', /\b(?:und|nicht|der|fehler|immer)\b/i],
  ['fr', /\b(?:les|une|pas|erreur|toujours|leçons)\b/i],
] as const;

/** Labels for a file that has none of its own, in the language that `sample` is written in. */
export function labelsFor(sample: string, fallback: keyof typeof DEFAULT_LABELS): Labels {
  return DEFAULT_LABELS[SIGNS.find(([, sign]) => sign.test(sample))?.[0] ?? fallback];
}
