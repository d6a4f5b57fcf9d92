// Invented lessons files, one for each way in which people lay them out. The expected values are model-labelled.
// Each expected lesson is [title, date, rule]; a missing rule means that the title stands in for it.
type Expected = [title: string, date: string | null, rule?: string];

export const LESSON_FILES: Record<string, [text: string, lessons: Expected[]]> = {
  'bold topics over nested lists, under a long category': [
    '# Lessons\n\n## Kiln firing and glaze chemistry for the shop\n\n- **Cooling**:\n  - Keep the lid shut\n  - Wait a night\n- Before glazing:\n  - wipe off the dust\n',
    [
      ['Cooling:', null, 'Cooling: Keep the lid shut; Wait a night'],
      ['Before glazing:', null, 'Before glazing: wipe off the dust'],
    ],
  ],
  'one titled item under a category, ending in a label word': [
    '# 教训\n\n## 温室自动灌溉系统\n\n1. **夜间水泵启动容易失败**：先排气。\n',
    [['夜间水泵启动容易失败', null, '夜间水泵启动容易失败：先排气。']],
  ],
  'a rule whose items start with label words': [
    '## 2026-03-01: Sour dough\n**Fix:** rebaked\n\n**Rule (for now):**\n- **Pattern**: feed it daily\n- **Error**: start again\n',
    [['Sour dough', '2026-03-01', 'Pattern: feed it daily; Error: start again']],
  ],
  'items with rules of their own under a long category': [
    '# Lessons\n\n## Packing glass for the fair\n- Two vases broke.\n  Rule: wrap each one.\n- Label the crates.\n',
    [
      ['Two vases broke.', null, 'wrap each one.'],
      ['Label the crates.', null],
    ],
  ],
  'a heading that may be a category, with its list kept in the rule': [
    '# Lessons\n\n## Garden\n\n### Raised bed upkeep\n- Mulch in May\n- Water early\n',
    [['Raised bed upkeep', null, 'Raised bed upkeep: Mulch in May; Water early']],
  ],
  'a longer category among short ones': [
    '# Lessons\n\n## Farm\n\n### Hens\n- Shut the coop\n\n### Bees\n- Move slowly\n\n### Goats and sheep\n- Check the fence\n',
    [
      ['Shut the coop', null],
      ['Move slowly', null],
      ['Check the fence', null],
    ],
  ],
  'house rules for the file ahead of the log': [
    '# Lessons\n\n## Rules\n- Skim this file each morning\n- Keep it short\n\n## 2026-03-02: Wet paint\n**Solution:** put up a sign\n**Lesson:** (pending)\n',
    [['Wet paint', '2026-03-02', 'put up a sign']],
  ],
  'Japanese labels under a heading of a month and tags': [
    '# 教訓\n\n## L-001 2026-03 [回数:2]\n- 何が起きた: 鍋が焦げた\n- 正しいやり方: 弱火にする\n',
    [['鍋が焦げた', null, '弱火にする']],
  ],
  'a labelled part among titled lessons': [
    '# Lessons\n\n## 2026-03-04: Moving the hives\n\n### Key insight\nBees return to the old spot.\n\n### Close the door at dusk\nAll are home then.\n\n### Strap each box twice\nOne slipped.\n',
    [
      ['Bees return to the old spot.', '2026-03-04'],
      ['Close the door at dusk', '2026-03-04'],
      ['Strap each box twice', '2026-03-04'],
    ],
  ],
  'Spanish and Russian labels': [
    '## Pan duro\n**Problema:** sin tapa\n**Regla:** taparlo\n\n## Чай остыл\n**Правило:** греть чайник\n',
    [
      ['Pan duro', null, 'taparlo'],
      ['Чай остыл', null, 'греть чайник'],
    ],
  ],
  'headings that repeat labels of their own': [
    '# Lessons\n\n## Timer bug\n- **Seen:** twice\n- **Remedy:** clear it\n\n## Double submit\n- **Seen:** once\n- **Remedy:** lock it\n',
    [
      ['Timer bug', null],
      ['Double submit', null],
    ],
  ],
  'a topic that is also a label': [
    '# Lessons\n\n## Frontend\n- **Context**: keep providers small\n- **Fonts**: embed them\n',
    [
      ['keep providers small', null],
      ['Fonts: embed them', null],
    ],
  ],
  'a table of wrong and right': [
    "# Lessons\n\n| Don't | Do |\n|--|--|\n| Use floats | Use cents |\n",
    [['Use floats', null, 'Use cents']],
  ],
  'French advice on using the file': [
    '# Leçons\n\n## Comment utiliser ce fichier\n\n- Relire au début\n\n## Base de données\n\n- Ne jamais modifier une migration\n',
    [['Ne jamais modifier une migration', null]],
  ],
  'German advice on using the file': [
    '# Lektionen\n\n## So wird diese Datei genutzt\n\n- Zu Beginn lesen\n\n## 2026-02-02: Nie raten\n**Regel:** messen\n',
    [['Nie raten', '2026-02-02', 'messen']],
  ],
  'Japanese advice on using the file': [
    '# 教訓\n\n## このファイルについて\n\nミスを記録する。\n\n## 運用ルール\n\n- セッション開始時に読む\n\n## 2026-02-02 推測しない\n- 対策: 測る\n',
    [['推測しない', '2026-02-02', '測る']],
  ],
  'a list of lone rules': [
    '# Lessons\n\n- Rule: never force push\n- Rule: always lint\n- Lesson: read first\n',
    [
      ['never force push', null],
      ['always lint', null],
      ['read first', null],
    ],
  ],
  'links to further reading': [
    '# Lessons\n\n## 2026-02-02: Pin it\n**Rule:** pin\n\n## References\n- https://example.com/a\n- [Guide](docs/guide.md)\n',
    [['Pin it', '2026-02-02', 'pin']],
  ],
  'an unknown label between known ones': [
    '# Lessons\n\n## Stale closure in the timer\n- **Trigger:** a re-render\n- **Blast radius:** one page\n- **Guardrail:** use a ref\n',
    [['Stale closure in the timer', null, 'use a ref']],
  ],
  'German dated headings with dotted dates': [
    '# Lektionen\n\n## 03.02.2026 – Preise in Cent speichern\n\n**Fehler:** Die Summe war um einen Cent daneben.\n\n**Regel:** Nur mit ganzen Zahlen rechnen.\n\n---\n\n## 17.02.2026 – Umlaute im Dateinamen\n\n**Was ist passiert:**\nDer Export brach ab.\n\n**Neue Regel:**\nNamen vorher normalisieren.\n',
    [
      ['Preise in Cent speichern', '2026-02-03', 'Nur mit ganzen Zahlen rechnen.'],
      ['Umlaute im Dateinamen', '2026-02-17', 'Namen vorher normalisieren.'],
    ],
  ],
  'French pipe lines without bullets': [
    '# Leçons\n\nFormat : [date] | ce qui a mal tourné | règle\n\n[2026-05-02] | Le four chauffait à vide | Vérifier `a | b` avant\n[2026-05-09] | La balance dérivait | Tarer chaque matin\n',
    [
      ['Le four chauffait à vide', '2026-05-02', 'Vérifier a | b avant'],
      ['La balance dérivait', '2026-05-09', 'Tarer chaque matin'],
    ],
  ],
  'French month names and spaced colons': [
    '# Leçons apprises\n\n### 4 mars 2026 : Trier par nom\n- **Problème** : la liste changeait d’ordre\n- **Règle** : toujours trier\n',
    [['Trier par nom', '2026-03-04', 'toujours trier']],
  ],
  'Japanese headings with the date last': [
    '# 教訓まとめ\n\n## 在庫は予約の時点で減らす（2026-06-16）\n\n- 二人が最後の一個を買えた\n- レビューで気づいた\n\n**教訓:**\n予約と同時に減らす。\n\n## 祝日の扱い（2026年7月1日）\n\n- 振替休日を忘れていた\n- 一覧を毎年更新する\n',
    [
      ['在庫は予約の時点で減らす', '2026-06-16', '予約と同時に減らす。'],
      ['祝日の扱い', '2026-07-01'],
    ],
  ],
  'Japanese table after a template': [
    '# 学び\n\n## 記入フォーマット\n\n- 日付と内容を書く\n\n## 一覧\n\n| 日付 | 問題 | 再発防止策 |\n|---|---|---|\n| YYYY-MM-DD | 内容 | 対策 |\n| 2026/04/02 | 鍵を返し忘れた | 退出時に確認する |\n',
    [['鍵を返し忘れた', '2026-04-02', '退出時に確認する']],
  ],
  'Chinese plain labels in bullets': [
    '# 經驗教訓\n\n## 2026-10-22 升級後沒有看回應內容\n\n- 類別：驗證\n- 失敗模式：只看了狀態碼\n- 預防規則：比對升級前後的回應\n',
    [['升級後沒有看回應內容', '2026-10-22', '比對升級前後的回應']],
  ],
  'Chinese numbered categories': [
    '# 经验\n\n## 一、部署\n\n1. 先备份再迁移。\n2. 发布后看日志。\n\n## 二、前端界面\n\n1、按钮要防止重复点击。\n',
    [
      ['先备份再迁移。', null],
      ['发布后看日志。', null],
      ['按钮要防止重复点击。', null],
    ],
  ],
  'Chinese labels as sub-headings': [
    '# 教训\n\n## 导出超时\n\n### 问题\n一次读了全部记录。\n\n### 解决方案\n分批读取。\n\n## 图片方向错误\n\n### 问题\n忽略了旋转信息。\n\n### 解决方案\n上传时纠正。\n',
    [
      ['导出超时', null, '分批读取。'],
      ['图片方向错误', null, '上传时纠正。'],
    ],
  ],
  'Korean dated headings, one without labels': [
    '# 교훈 (Lessons Learned)\n\n## 작성 형식\n\n- 날짜와 제목을 쓴다\n\n## [2026.03.12] 좌석 번호 중복\n\n- 층마다 번호가 겹친다\n- 층과 함께 저장\n\n## [2026.03.14] 알림 지연\n\n- **문제점**: 큐가 막혔다\n- **해결**: 재시작\n- **재발 방지**: 길이를 감시한다\n',
    [
      ['좌석 번호 중복', '2026-03-12'],
      ['알림 지연', '2026-03-14', '길이를 감시한다'],
    ],
  ],
  'Korean dated bullets': [
    '# 배운 점\n\n- 2026-01-05: 사진은 먼저 줄인다\n- (2026-01-09) 주소는 두 줄로 받는다\n- 아직 없음\n',
    [
      ['사진은 먼저 줄인다', '2026-01-05'],
      ['주소는 두 줄로 받는다', '2026-01-09'],
    ],
  ],
  'records of labelled bullets under a day': [
    '# Lessons\n\n## 2026-02-01\n\n- Mistake: Watered twice\n- Rule: Log each watering\n\n- Mistake: Mixed up trays\n- Root cause: no labels\n- Rule: Label first\n',
    [
      ['Watered twice', '2026-02-01', 'Log each watering'],
      ['Mixed up trays', '2026-02-01', 'Label first'],
    ],
  ],
  'records that start with a date field': [
    '# Lessons\n\n## Entry Template\n- **Date:**\n- **Failure mode:** (what went wrong)\n- **Prevention rule:** (what to do)\n\n## Lessons (most recent first)\n\n- **Date:** 2026-08-02\n- **Failure mode:** The kiln log was empty\n- **Prevention rule:** Flush after each line\n\n- **Date:** YYYY-MM-DD\n- **Failure mode:** …\n- **Prevention rule:** …\n',
    [['The kiln log was empty', '2026-08-02', 'Flush after each line']],
  ],
  'bullets with nested labels': [
    '# Lessons\n\n- **2026-03-01 — Gate codes expire**\n  - Context: A courier was locked out.\n  - Rule: Renew on Mondays.\n- **2026-03-04 — Lamps need a timer**\n  - Context: They burned all night.\n  - Rule: Switch off at ten.\n',
    [
      ['Gate codes expire', '2026-03-01', 'Renew on Mondays.'],
      ['Lamps need a timer', '2026-03-04', 'Switch off at ten.'],
    ],
  ],
  'one-line labelled bullets': [
    '# Lessons\n\n- Mistake: shipped the debug build. Rule: check the banner.\n- Rule: never edit the lock file\n- Rule: ask before deleting\n- Error handling: show the cause\n',
    [
      ['Mistake: shipped the debug build.', null, 'check the banner.'],
      ['never edit the lock file', null],
      ['ask before deleting', null],
      ['Error handling: show the cause', null],
    ],
  ],
  'flat bullets of which some start like labels': [
    '# Lessons\n\n- Date parsing: use the library\n- Pattern: fetch first, then lock\n- Keep migrations small\n- Fix the clock before tests: it drifts\n- Write dates as YYYY-MM-DD\n- Use `a | b | c` sparingly\n',
    [
      ['Date parsing: use the library', null],
      ['fetch first, then lock', null],
      ['Keep migrations small', null],
      ['Fix the clock before tests: it drifts', null],
      ['Write dates as YYYY-MM-DD', null],
      ['Use a | b | c sparingly', null],
    ],
  ],
  'bold paragraphs': [
    '# Lessons\n\n**Last updated:** 2026-01-01\n\n**Measure before tuning.** The slow part was the disk.\n\n**Name the unit everywhere.** Grams were taken for ounces.\n',
    [
      ['Measure before tuning.', null, 'Measure before tuning. The slow part was the disk.'],
      ['Name the unit everywhere.', null, 'Name the unit everywhere. Grams were taken for ounces.'],
    ],
  ],
  'numbered headings with a date last, below remarks in hashes': [
    '# lessons.md\n# At most twenty entries.\n\n---\n\n## 3 — Return 404 for a missing parent (2026-05-29)\n\nIt was created silently.\n\n**Scope:** every route\n\n---\n\n## 4 — Match whole words (2026-05-31)\n\nA part of a name matched.\n\n**Fix:** use a boundary\n',
    [
      ['Return 404 for a missing parent', '2026-05-29'],
      ['Match whole words', '2026-05-31', 'use a boundary'],
    ],
  ],
  'undated headings with prose': [
    '# Gotchas\n\n## Template literals keep their indent\nThe mail had leading spaces.\n\n## Timezones\nStore UTC.\n\n## Never trust the file extension\n- A PNG was named .jpg\n- Sniff the bytes\n',
    [
      ['Template literals keep their indent', null],
      ['Timezones', null],
      ['Never trust the file extension', null],
    ],
  ],
  'a mixed file with notes before and after': [
    '# Lessons\n\nReview at:\n- session start\n- each release\n\n## Contents\n- [Log](#log)\n\n## Purpose\n\nKeep mistakes from coming back.\n\n## General\n- Pull before you start\n\n## Log\n\n### [Date] - [Title]\n**Mistake:** what went wrong\n**Rule:** what to do\n\n### 2026-03-07 - Build order\n**What went wrong:**\nThe pier was built first.\n\n**Rule for future:**\n- Read the plan\n- Then build\n\n## How to Use This File\n\n1. Add an entry\n2. Review it\n',
    [
      ['Pull before you start', null],
      ['Build order', '2026-03-07', 'Read the plan; Then build'],
    ],
  ],
  'a lesson with a sub-heading of its own': [
    '# Lessons\n\n## 2026-01-02: Locks time out\n\n**Context:** A backup held one.\n\n### How it was found\nBy the slow log.\n\n**Rule:** Set a limit.\n\n## 2026-01-03: Retries pile up\n\nThey had no pause.\n\n### Details\nTen a second.\n',
    [
      ['Locks time out', '2026-01-02', 'Set a limit.'],
      ['Retries pile up', '2026-01-03'],
    ],
  ],
  'a table without outer pipes, numbered': [
    '# Lessons\n\nNo | Lesson | Date\n--|--|--\n1 | Dry the brushes | 2026-02-02\n2 | Cap the tubes | 2026-02-03\n\nTool | Version\n--|--\nnode | 20\n',
    [
      ['Dry the brushes', '2026-02-02'],
      ['Cap the tubes', '2026-02-03'],
    ],
  ],
  'lessons as top-level headings': [
    '# 2026-04-01: Count the chairs\nTwo were missing.\n\n# 2026-04-02: Book the van early\nNone was free.\n',
    [
      ['Count the chairs', '2026-04-01'],
      ['Book the van early', '2026-04-02'],
    ],
  ],
  'a day with a topic, over sub-headings': [
    '# Lessons\n\n## 2026-04-01 — Ferry import\n\n### Stops can repeat\nA loop visits one twice.\n\n### Problem with empty feeds\nThey erased the timetable.\n',
    [
      ['Stops can repeat', '2026-04-01'],
      ['Problem with empty feeds', '2026-04-01'],
    ],
  ],
  'advice to writers above the entries': [
    '# Lessons\n\nFormat: `YYYY-MM-DD | category | lesson`\n\nWrite one down when:\n\n- It cost an hour.\n\nRules:\n\n- Keep it short.\n\n## Entries\n\n2026-05-01 | testing | Seed the dice\n',
    [['Seed the dice', '2026-05-01']],
  ],
  'collections beside a lesson': [
    '# Lessons\n\n## 2026-01-02: Rinse the filter\nIt clogged.\n\n## Known pump station gotchas\n1. **The float sticks in winter**: tap it.\n2. R2 valves leak\n\n## Never do\n- 404: hide the cause\n\n## 하지 말 것\n- 빈 통으로 돌리기\n',
    [
      ['Rinse the filter', '2026-01-02'],
      ['The float sticks in winter', null, 'The float sticks in winter: tap it.'],
      ['R2 valves leak', null],
      ['404: hide the cause', null],
      ['빈 통으로 돌리기', null],
    ],
  ],
  'sub-headings over plain bullets, with padded ids': [
    '# Erkenntnisse\n\n## Datenbank\n\n### Zeilen vor dem Buchen sperren\n- Zwei Bands, eine Stunde\n- Eine Transaktion genügt\n\n### ERK-007 Indizes prüfen\n- Der Plan zeigt es\n',
    [
      [
        'Zeilen vor dem Buchen sperren',
        null,
        'Zeilen vor dem Buchen sperren: Zwei Bands, eine Stunde; Eine Transaktion genügt',
      ],
      ['Indizes prüfen', null],
    ],
  ],
  'Japanese and French bullets under categories': [
    '# 学び\n\n## やってはいけないこと\n・本番で試す\n・夜に配布する\n\n## Déploiement\n* Sauvegarder d’abord\n',
    [
      ['本番で試す', null],
      ['夜に配布する', null],
      ['Sauvegarder d’abord', null],
    ],
  ],
  'essays with a byline, and plans at the end': [
    '# Lessons\n\n## Dry wood\n\n_2026-03-01, in the shed._\n\nIt split.\n\n## Future improvements\n- A kiln\n',
    [['Dry wood', '2026-03-01']],
  ],
  'attempts that end in a lesson': [
    '# Log\n\n## The sticking door\n### First attempt\nPlaned it.\n### Second attempt\nOiled it.\n### Lesson\nWait for summer.\n',
    [['The sticking door', null, 'Wait for summer.']],
  ],
  'newest first': [
    '# Lessons\n\nNewest first.\n\n## 2026-04-02: Second\n**Context:** b\n**Rule:** two\n\n## 2026-04-01: First\n**Context:** a\n**Rule:** one\n',
    [
      ['Second', '2026-04-02', 'two'],
      ['First', '2026-04-01', 'one'],
    ],
  ],
  'empty, with a template in a comment': [
    '# Lessons\n\n<!--\n### YYYY-MM-DD: title\n**Mistake**: x\n**Rule**: y\n-->\n\n_No lessons yet._\n',
    [],
  ],
  'empty, with bare categories': [
    '# Lessons\n\n## Testing\n\n- (none yet)\n\n## Deployment\n\n*Add entries here.*\n\n## Example\n\n### 2025-01-01: A sample\n**Rule:** Be careful.\n',
    [],
  ],
  'empty table': ['# 经验\n\n| 日期 | 问题 | 规则 |\n|---|---|---|\n\n每次纠正后添加一行。\n', []],
  'empty, in German': [
    '# Lektionen\n\n## Vorlage für neue Einträge\n\n- **Fehler:** was schiefging\n- **Regel:** was künftig gilt\n\n## Einträge\n\nNoch keine Einträge.\n',
    [],
  ],
};
