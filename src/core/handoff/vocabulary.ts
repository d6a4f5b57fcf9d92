/**
 * The words by which handoffs name their parts, in English, Chinese, Korean, Japanese, German and French.
 * Headings and labels are matched in their `labelKey` form.
 */

const anyOf = (...alternatives: string[]): RegExp => new RegExp(alternatives.join('|'));

/** Headings of the next steps, from the most to the least direct. */
export const NEXT_HEADINGS = [
  anyOf(
    '\\bnext (?:\\w+ ){0,2}(?:steps?|actions?|tasks?|priorit\\w+|moves?|things?|work|up)\\b',
    '^(?:open |now |do |up |immediate |todo |suggested |recommended )?next(?: in order)?$',
    '\\bwhats? (?:is |comes |to \\w+ (?:on )?)?next\\b|\\b(?:and|pending|remaining|do|build|try|tackle|go|on|up|happens?) next$',
    '下一?步|接下[来來]|[后後][续續](?:步|工作|任|建|[计計]|事|行|待|$)|下一?[阶階]段|下次',
    '^다음(?: |$|단계|작업|할)|다음 ?(?:단계|작업|할 ?일|액션|스텝)|이어서 할',
    '下一[条條项項个個件][^ ]{0,4}(?:任[务務]|工作|[动動]作|事)|(?:立即|立刻|[马馬]上|[现現]在)[该該要需应應]{1,2}做|今すぐやる|(?:당장|바로) (?:할|해야)',
    '\\bdo (?:this |these )?(?:first|now)$|^first (?:thing|action|task)\\b|第一件事|먼저 할|(?:まず|最初に)やる',
    '次回|次の(?:ステップ|アクション|作業|タスク|一手|予定)|次に?やる|次に(?:す|行)|ネクスト',
    'n(?:ä|ae)chste[nrs]? (?:schritt|aufgabe)|als nächstes|wie es weitergeht|weiteres vorgehen',
    'prochaines? (?:[ée]tape|action|tâche)|[ée]tapes? suivante|^(?:la |pour la )?suite$',
  ),
  anyOf(
    '^(?:open |now |do |up |immediate |todo |suggested |recommended )?next(?! ?js\\b| auth\\b)\\b',
    '\\bnext \\w+ (?:should|must|needs?|can|to do)\\b|^(?:immediate|top|current) (?:priorit|action|task|goal)|^your (?:task|job|mission)',
    '次の?(?:セッション|担当|人|方|エージェント)|下一?[个個位]?(?:会话|會話|轮|輪|窗口)|후속 ?(?:작업|조치|과제)',
  ),
  anyOf(
    '\\bto ?dos?\\b(?! app)|\\baction items?\\b|\\bunfinished\\b|\\bnot (?:yet )?(?:done|finished|started)\\b',
    '^(?:remaining|pending|outstanding|open|incomplete)$|\\b(?:remaining|pending|outstanding|open) (?:work|tasks?|items?|steps?|threads?|loops?|actions?)\\b|\\bloose ends\\b|\\bstill (?:open|missing|need(?:ed|s))\\b',
    '\\b(?:work|tasks?) (?:remaining|left)\\b|\\bwhats? (?:is )?(?:left|remains|remaining)\\b|\\bneeds to (?:be done|happen)\\b',
    '\\b(?:resume|pick up|continue|start) (?:from )?here\\b|\\bwhere to (?:resume|pick up|continue|start)\\b',
    '\\bdo (?:this )?first\\b|^open (?:\\w+ ){0,2}(?:order|priority)\\b|首要任[务務]',
    '待[办辦做]|未完成|待完成|待[处處]理|剩[余餘下]|할 ?일|남은 (?:작업|일|과제|것)|미완료|잔여 (?:작업|과제|항목|보류)',
    '残(?:り|って|タスク|作業|課題|件)|未完了|やること|offene (?:aufgaben|punkte)|^offen$|zu erledigen|noch zu tun|[àa] (?:faire|mener|traiter)|restante?s?\\b',
    '[还還尚][没沒未](?:有?做|[实實][现現作]|[开開]始)|[遗遺]留(?:事|工作|任)|待[实實][现現]|待[开開][发發]|(?:진행|작업|구현) ?예정|미구현|未対応|未着手|未実装|noch (?:fehlt|offen)|ausstehend|verbleibend|ce qui (?:reste|manque)',
  ),
  anyOf(
    '\\b(?:resum\\w+|continuation|kickoff|restart|starter) (?:prompt|instructions?|point|plan)\\b|\\b(?:how )?to (?:resume|continue)\\b',
    '\\b(?:prompt|instructions?|priorit\\w+|plan|tasks?|goals?|notes?|recommendations?) for (?:the )?(?:next\\b|new (?:chat|session|agent))|^for (?:the )?next\\b|^recommendations?$|^(?:resume|priorities|backlog|follow ups?|future work)$',
    '\\bpick(?:ing)? (?:\\w+ ){0,2}up\\b|^follow ?ups?\\b|\\bnot (?:yet )?(?:implemented|built|complete)|^resuming\\b|^upcoming\\b|^now$|\\b(?:recommended|suggested) (?:order|plan|actions?)\\b|^planned (?:work|features)',
    '[从從][这這][里裡](?:[开開]始|[继繼][续續])|接手[后後顺順步]|여기서부터|^[后後][续續]|향후|앞으로|今後',
  ),
  anyOf(
    '^(?:outstanding|remaining|pending)\\b|\\bnext (?:agent|session|developer|person)\\b|^(?:work |currently )?in progress\\b',
    '[还還尚][没沒未]|新[会會][话話]|[进進]行中|새 세션|여기서 (?:멈|중단)|진행 ?중|ここから|再開|n(?:ä|ae)chste|prochaine|en cours',
  ),
];

/** In a heading's parenthesis, only these make it the heading of the next steps. */
export const NEXT_IN_PARENTHESES = anyOf(
  '^(?:next(?: steps?| actions?| up)?|to ?do|(?:start|resume|pick up) here|do (?:this )?(?:first|next))$',
  '^(?:下一步|待[办辦]|다음 (?:단계|작업|할 ?일)|次にやること|次のステップ)$|[从從][这這][里裡](?:[开開]始|[继繼][续續])$',
);

/** The words that open a sentence about the next step, up to the step itself. */
export const NEXT_SENTENCE = new RegExp(
  `(?:^|[.!] |[。；])(?:\\*\\*)?(?:${[
    '(?:the |our |your )?(?:immediate |very )?next (?:step|action|task)(?: is(?: to)?(?= (?!not\\b|done\\b|blocked\\b))|s?(?:\\*\\*)?:)',
    '下一步(?:就?是|要|[应應][该該]?|(?:\\*\\*)?[:：])',
    '다음 (?:단계|작업|할 일)(?:[은는] |(?:\\*\\*)?:)',
    '次(?:のステップ|の作業|にやること)(?:は、?|(?:\\*\\*)?[:：])',
  ].join('|')})(?:\\*\\*)?`,
  'i',
);

/** A section that tells where the work stands. */
export const STATUS_HEADING = anyOf(
  '\\b(?:status|state|summary|tl dr|progress|session|current|now|where|update|hand ?off|log)\\b|\\d \\d\\d\\b',
  '[状狀][态態况況]|[现現][状狀在況]|[当當目]前|[进進][度展]|摘要|상태|현황|현재|요약|進捗',
);

/** A heading with one of these is about something else, whatever else it says. */
export const NOT_NEXT = anyOf(
  '^(?:previous|old|earlier|original|completed|finished|archived|superseded|last sessions?)\\b',
  '\\b(?:not to do|to read)\\b|^(?:已完成|完了した|완료된|완료한)',
  '\\bnot (?:for )?this (?:one|session)\\b|\\bnot next\\b|\\bout of scope\\b|\\b(?:done|implemented|built|works|working) vs\\b|^已[实實][作现現]',
  '^\\d+ [\\d ]+(?:[后後][续續]|follow ?up|후속)(?: |$)',
  '^next (?:gen(?:eration)?\\b|(?:owner|assignee|review(?:er| date)?|meeting|release (?:notes|date)|update|run|version|id|anchor)$)',
  '^(?:下次|次回)(?:更新|[会會][议議]|[评評][审審])|^다음 (?:회의|담당자?|업데이트)$',
);

/** What stands under one of these was current once. */
export const PAST_HEADING = anyOf(
  '^(?:previous|prior|old(?:er)?|earlier|past|archived?|superseded)\\b|^(?:session )?history$',
  '^(?:[历歷]史|以往|[旧舊]版|[归歸][档檔]|이전|지난|과거|過去|以前|履歴|frühere|vorherige|historique)|précédente?s?$',
);

/** A remark that withdraws the section whose heading it stands in. */
export const OBSOLETE_NOTE = new RegExp(
  `(?:[(（\\[【,，—–]| -) ?(?:${[
    'historical|superseded|obsolete|outdated|archived|(?:all )?resolved',
    '(?:以下[为為是])?[历歷]史(?:[记記][录錄]|存[档檔])?|已(?:[过過][时時期]|[废廢][弃棄]|作[废廢]|[归歸][档檔]|解[决決])',
    '과거 기록|폐기됨?|해결됨|過去の記録|解決済み?',
  ].join('|')})(?:$|[)）\\]】,，;；]| by | [—–-])`,
  'i',
);

/** A line that calls the rest of the file history. */
export const HISTORY_BELOW =
  /^[^a-z\u2e80-\ud7ff]{0,8}(?:(?:everything|all|the \w+) below (?:this line )?(?:is|are) (?:histor|supersed|out ?(?:of )?date|older)|以下[为為是]?[历歷]史|(?:아래|이하)는? (?:과거|이전) |以下は?過去の)/i;

export const SESSION_NUMBER =
  /\b(?:session|round|iteration) (\d{1,3})(?! \d\d\b)\b|第 ?(\d{1,3}) ?[轮輪次回]|(?:세션|セッション) ?(\d{1,3})\b/;

/** In a heading, a date beside one of these lies ahead. */
export const PLANNED_DATE =
  /\b(?:due|deadline|until|by \d|before|target|planned|scheduled|upcoming|launch|expir\w+)|截止|期限|予定|마감|예정/;

/** With a date, such a heading dates the document. */
export const DATED_STATUS = anyOf(
  '^(?:(?:current|latest) (?:state|status|session|task)|status|state|session|update|addendum)\\b',
  '^(?:[当當目]前[状狀进進]|[现現][状狀況]|現在地|最新|更新|追[记記]|현재 (?:상태|위치)|현황|업데이트)',
);

/** Opens one of several ways to go on, of which the first is not the chosen one. */
export const ALTERNATIVE =
  /^[^a-z\u2e80-\ud7ff]{0,6}(?:option|alternative|[选選][项項]|方案|옵션|선택지|選択肢) ?[1-9a-d一二](?![a-z\d])/i;

/** Opens what follows the first step. */
export const AFTERWARDS =
  /^(?:then|after(?:wards| that| this)|然[后後]|之[后後]|그 ?다음|이후|その後|danach|ensuite)/;

/** A sub-heading of the next steps that holds no step. */
export const ASIDE_HEADING =
  /^(?:background|context|notes?|why|背景|[说說]明|배경|참고|hintergrund|contexte)$/;

export const DONE_HEADING = anyOf(
  '^(?:done|completed?|finished|shipped|accomplish\\w+)\\b|^work (?:done|completed)\\b',
  '\\bwhat (?:was|we|i|got|has been) (?:done|did|accomplished|completed)\\b|\\bwhat (?:happened|changed)\\b',
  '^(?:已|本次)完成|^成果|^완료|한 일|^完了|やったこと|^erledigt|^(?:fait|terminé|réalisé)',
);

export const GOAL_HEADING = anyOf('^(?:goals?|objectives?)\\b|^目[标標的]|^목표|^ziel|^objectif');

export const BLOCKER_HEADING = anyOf(
  '\\b(?:block(?:ers?|ed|ing)|risks?|traps?|gotchas?|pitfalls?|known (?:\\w+ )?(?:issues|problems|bugs|quirks)|(?:open|unanswered) (?:questions|issues|decisions)|will bite)\\b',
  '卡在哪|阻[挡擋碍礙]|未解?[决決]|미해결|詰まって',
  '卡[点點]|阻塞|[风風][险險]|坑|已知[问問][题題]|待解[决決]|막힌|블로커|함정|위험|리스크|알려진 (?:문제|이슈)',
  'ブロッカー|ハマり|注意事項|既知の|risiken|bekannte probleme|blocages?|risques?|problèmes connus',
);

/** A label within a line has less to vouch for it than a heading, so it must be one of these and no more. */
export const BLOCKER_LABEL = anyOf(
  '^(?:(?:current |open )?blockers?|blocked(?: on| by| until .+)?|known (?:issues|bugs|problems)(?: and .+)?|open questions?)$',
  '^(?:[当當]前)?(?:阻塞[项項点點]?|卡[点點])$|^(?:블로커|막힌 (?:점|지점|부분)|ブロッカー)$',
);

export const KEY_PATH_HEADING = anyOf(
  '\\b(?:key|important|relevant|critical|main|active) (?:paths?|files?)\\b|\\bfiles to read\\b|^(?:read (?:these first|next)|files|pointers|where things (?:are|live))$',
  '(?:[关關][键鍵]|重要|主要|核心|相[关關])(?:路[径徑]|文件|檔案)|(?:핵심|주요|관련) (?:경로|파일)',
  '(?:主要|重要|関連)な?ファイル|wichtige (?:dateien|pfade)|fichiers (?:clés|importants)',
);

/** Words that only rank or number steps, as in "High priority" or "Phase 2". */
export const RANKING_WORDS = new RegExp(
  [
    '\\b(?:p\\d|priorit(?:y|ies|ät|é)|high(?:est)?|medium|low|top|immediate(?:ly)?|urgent|critical|optional|now|later|soon|next|first|then',
    'short|mid|long|near|term|steps?|tasks?|phase|option|must|should|nice to have|required|do|this week|session|hoch|hohe|sofort|kurzfristig|haute|immédiat|étape|schritt)\\b',
    '\\d+|[高中低最]|[优優]先[级級度]?|立即|[短中长長]期|[紧緊]急|步[骤驟]|[阶階]段|우선 ?순위|높음|중간|낮음|즉시|단기|장기|긴급|단계|필수|선택|必[须須做]{1,2}|可[选選]|任意',
  ].join('|'),
  'g',
);

const FINISHED_WORD =
  '(?:done|completed?|finished|fixed|resolved|shipped|merged|已完成|完成|已解[决決]|已修[复復]|완료됨?|完了|対応済み?|済み?|erledigt|fertig|fait|terminée?)';

const DAY = '[\\d０-９]{4}[-/.年년] ?[\\d０-９]{1,2}[-/.月월] ?[\\d０-９]{1,2}[日일]?';

/** When or where it was finished. "Done when the tests pass" is a condition, and no evidence. */
const EVIDENCE = `(?: (?:in|on))? \`?(?:${DAY}|(?:pr )?#\\d+|[0-9a-f]{7,40}|today|yesterday|(?:the )?(?:last|this) session)\`?`;

/** Matched against a step as written. A finishing word counts only when set apart: "Mark the job done" is open. */
export const FINISHED_STEP = new RegExp(
  [
    '^[*_ ]{0,4}(?:(?:[a-z]{1,8} ?)?\\d[\\d.]{0,5}[.):、]? ?)?[*_]{0,2}(?:[✅✔✓☑]|~~|\\[x\\]|:white_check_mark:)',
    `^[*_ ]{0,4}${FINISHED_WORD}(?: ${DAY})?[*_]{0,2} ?(?:[:：—–]|- )`,
    `[(（\\[【][*_]{0,2}${FINISHED_WORD}(?:${EVIDENCE}|[ ,:，][^()（）]{0,6}\\d[^()（）]{0,30})?[*_]{0,2}[)）\\]】]`,
    `(?:[—–→:：]| -|\\*\\*|~~) ?[*_]{0,2}${FINISHED_WORD}[*_]{0,2}(?:${EVIDENCE}| ?[(（][^()（）]{0,60}[)）])?[*_.。!]{0,3}$`,
    `[✅✔✓☑]\\ufe0f?[*_ ]{0,4}(?:$|${FINISHED_WORD}|[(（—–](?!.{0,40}(?:still|partly|partial|except|部分|일부)))`,
  ].join('|'),
  'i',
);

/** What people write to say "nothing here", and placeholders that nobody filled in. */
export const NOTHING =
  /^(?:|<[^<>]*>|\[[^[\]]*\]|[-—–….]+|[(（]?(?:none|nothing|n\/a|tbd|todo|null|no blockers|[暂暫]?[无無]|없음|特?に?なし|keine|aucune?|rien)(?: yet| pending| so far| currently)?[.。]?[)）]?)$/i;

/** "None — all shipped": nothing, and the reason why. */
export const NOTHING_BECAUSE =
  /^(?:none|nothing|[暂暫]?[无無]|없음|特?に?なし|keine|aucune?|rien) ?[—–,，.。;；(（]/i;

/** In YAML, a value that stands on the lines below. */
export const YAML_BLOCK = /^[|>][+-]?$/;

/** Under the title, any label with one of these words dates the document, unless it has one of `OTHER_DATE`. */
export const OWN_DATE =
  /updat|touched|last (?:verified|checked|reviewed)|snapshot|checkpoint|as of|session|hand-?o(?:ff|ver)|\bsta(?:te|tus|nd)\b|état|\bmaj\b|übergabe|passation|更新|[会會][话話]|交接|記入|記載|時点|引き?継|작성|갱신|업데이트|기준|인계|세션/;
export const OTHER_DATE =
  /\b(?:next|previous|first|due|deadline|since|until|target|release|expir|start|nächste|prochaine)|下次|上次|截止|次回|前回|期限|다음|이전|마감/;

/** Labels of a document's own date, from the most to the least telling. */
export const DATE_LABELS = [
  '(?:last[ _-]?)?(?:updated?|modified|revised|edited)(?:[ _](?:at|on|date))?|(?:最[后後近终終])?(?:更新|修改)(?:[时時][间間]|日期|日時|日|于|於)?|(?:최종|마지막|최근)? ?(?:갱신|수정|업데이트)(?: ?(?:일시|일자|일|날짜|시각|시간))?|(?:zuletzt )?aktualisiert(?: am)?|letzte (?:aktualisierung|(?:ä|ae)nderung)|stand|(?:dernière )?mise? à jour(?: le)?',
  '(?:(?:session|handoff|handover)[ _])?(?:date(?: ?[/&] ?time)?|time(?:stamp)?)|(?:hand-?o(?:ff|ver) )?(?:generated|written|saved|prepared)(?:[ _](?:at|on))?|as of|when|截至|(?:交[接班]|生成|整理|[记記][录錄]|撰[写寫]|[编編][写寫])?(?:日期|[时時][间間])|날짜|일시|일자|작성(?:일시|일자|일| 시각)?|기준일|日付|日時|作成日時?|記録日|datum|rédigé le',
  'created(?:[ _](?:at|on))?|(?:last )?session|[创創]建(?:[时時][间間]|日期)?|생성일?|erstellt(?: am)?|créé le',
];
