import { labelKey, labelled, plainText } from '../markdown/inline';
import type { Line } from '../markdown/scan';

export type Field = 'reads' | 'writes' | 'criteria' | 'after';

export interface Label {
  /** Undefined for a label that means nothing to the plan, such as `Notes:`. */
  field?: Field;
  key: string;
  value: string;
}

/** Compared without spaces. */
const NAMES: Record<Field, string> = {
  reads:
    'filestoread filetoread filesread readfiles read reads readonly toread input inputs inputfiles reference references referencefiles ' +
    '读取 读取文件 读取的文件 要读取的文件 需要读取的文件 需读取文件 待读文件 阅读文件 读文件 输入 输入文件 参考 参考文件 讀取 讀取檔案 參考檔案 ' +
    '読むファイル 読み込むファイル 参照ファイル zulesendedateien fichiersàlire ' +
    '읽기 읽을파일 읽는파일 읽기파일 입력 입력파일 참고파일 참조파일',
  writes:
    'filestowrite filetowrite fileswritten writefiles write writes towrite output outputs outputfiles owns ownedfiles files ' +
    'filestomodify filestoedit filestocreate filestochange filestocreatemodify filestocreateormodify create modify ' +
    '写入 写入文件 写入的文件 要写入的文件 需要写入的文件 需写入文件 待写文件 写文件 修改文件 要修改的文件 需要修改的文件 输出 输出文件 文件 寫入 寫入檔案 ' +
    '書くファイル 書き込むファイル 変更ファイル zuschreibendedateien fichiersàécrire ' +
    '쓰기 쓸파일 쓰는파일 쓰기파일 작성할파일 작성파일 수정할파일 수정파일 출력 출력파일 파일',
  criteria:
    'acceptancecriteria acceptancecriterion acceptance acceptancetests criteria successcriteria donewhen definitionofdone ac ' +
    'akzeptanzkriterien abnahmekriterien critèresdacceptation 受け入れ基準 受け入れ条件 完了条件 ' +
    '验收标准 验收条件 验收 完成标准 驗收標準 인수기준 인수조건 수락기준 수용기준 승인기준 완료기준 완료조건 검수기준',
  after: 'dependson dependencies blockedby after waitsfor 依赖 依赖任务 前置任务 依賴 의존 의존성 선행작업',
};
const FIELD_OF = new Map(
  Object.entries(NAMES).flatMap(([field, names]) => names.split(' ').map((name) => [name, field as Field])),
);
const TASK_TITLE =
  /^[^\p{L}\p{N}]{0,8}(?:\d{1,4}[.)] )?(?:task|aufgabe|tâche|任务|任務|작업|태스크|タスク) ?#?([a-z]?-?\d[\d.]{0,8}?[a-z]?|[a-z](?= ?[:：])|[一二三四五六七八九十]{1,3})?(?: ?[:：、—–]|[.)] | - |$|(?<=\d) )(.*)$/iu;

/** `Label: value` in any emphasis, or a heading or a line that holds a label alone. */
export function readLabel({ text, kind }: Line): Label | undefined {
  const start = text.slice(0, 120);
  const split = labelled(text);
  const isBold = /^(?:\*\*|__)[^/.]+(?:\*\*|__)$/.test(start);
  // A bare word in a list is a path or a criterion.
  if (!split && kind === 'item' && !isBold && !/^`?files_to_/i.test(start)) return undefined;
  const name = split ? (start.split(/[:：]/)[0] ?? '') : start;
  const key = labelKey(name.replace(/[(（][^()（）]*[)）]|[*_`\\]/g, ' ')).replaceAll(' ', '');
  const field = /[.]\w|\/$/.test(name) ? undefined : FIELD_OF.get(key);
  return field || split || isBold ? { field, key, value: split?.value ?? '' } : undefined;
}

/** `## Task 3: Title`, or the same as a bold line. */
export function readTaskTitle({ text, kind }: Line): { id: string; title: string } | undefined {
  if (kind !== 'heading' && !(kind === 'text' && text.startsWith('**'))) return undefined;
  const words = plainText(text.slice(0, 1000));
  const match = TASK_TITLE.exec(words);
  return match ? { id: match[1] ?? '', title: match[2]?.trim() || words } : undefined;
}
