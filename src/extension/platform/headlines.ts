/** The core speaks English. In another display language, these say what kind of trouble its text is about. */
import type { ErrorCode } from '../../core/base/errors';
import type { Translations } from './contributions';

type Headline = Translations[string];

export const ERROR_HEADLINES: Readonly<Record<ErrorCode, Headline>> = {
  usage: ['输入有误', '잘못된 입력'],
  'not-found': ['未找到', '찾을 수 없음'],
  ambiguous: ['匹配项不止一个', '일치하는 항목이 여러 개임'],
  invalid: ['内容无法识别', '내용을 해석할 수 없음'],
  'too-large': ['超出大小上限', '크기 한도 초과'],
  conflict: ['与已有的更改冲突', '기존 변경과 충돌'],
  refused: ['操作被拒绝', '작업이 거부됨'],
  secret: ['疑似含有密钥', '비밀 정보로 의심됨'],
  'foreign-file': ['该文件另有用途', '다른 용도의 파일임'],
  'outside-project': ['路径在项目之外', '프로젝트 밖의 경로'],
  untrusted: ['工作区未受信任', '신뢰하지 않는 작업 영역'],
  locked: ['其他进程正在写入', '다른 프로세스가 쓰는 중'],
  io: ['文件读写失败', '파일 읽기 또는 쓰기 실패'],
  internal: ['内部错误', '내부 오류'],
};

export const FINDING_HEADLINES: Translations = {
  'ambiguous-date': ['日期有歧义', '날짜가 모호함'],
  'archive-reformatted': ['归档被格式化工具改动', '포매터가 아카이브를 변경함'],
  'brief-missing-file': ['关键文件不存在', '핵심 파일이 없음'],
  'brief-missing-section': ['简报有章节未填写', '브리프에 빈 섹션이 있음'],
  'brief-secret': ['简报疑似含有密钥', '브리프에 비밀 정보가 있는 듯함'],
  'brief-too-long': ['简报过长', '브리프가 너무 긺'],
  'check-failed': ['无法进行检查', '검사할 수 없음'],
  'close-missing': ['已结束的任务记录丢失', '마감한 작업 기록이 사라짐'],
  'decision-conflict': ['决策相互矛盾', '결정이 서로 충돌함'],
  'decisions-ambiguous': ['决策的格式不明确', '결정 형식이 모호함'],
  'duplicate-id': ['锚点重复', '앵커 중복'],
  'entry-edited': ['归档条目被改动', '아카이브 항목이 수정됨'],
  'entry-missing': ['归档条目丢失', '아카이브 항목이 없음'],
  'entry-torn': ['归档条目不完整', '아카이브 항목이 잘림'],
  'file-too-large': ['文件过大', '파일이 너무 큼'],
  'file-unreadable': ['文件无法读取', '파일을 읽을 수 없음'],
  'foreign-file': ERROR_HEADLINES['foreign-file'],
  'git-unusable': ['版本库无法读取', '저장소를 읽을 수 없음'],
  'handoff-ambiguous': ['交接内容有歧义', '핸드오프 내용이 모호함'],
  'handoff-anchor-unknown': ['交接所指的锚点不在归档中', '핸드오프의 앵커가 아카이브에 없음'],
  'handoff-misplaced': ['交接写错了位置', '핸드오프를 잘못된 위치에 작성함'],
  'handoff-missing': ['交接文件不存在', '핸드오프 파일이 없음'],
  'handoff-missing-field': ['交接缺少字段', '핸드오프에 필드가 빠짐'],
  'handoff-secret': ['交接疑似含有密钥', '핸드오프에 비밀 정보가 있는 듯함'],
  'handoff-too-long': ['交接过长', '핸드오프가 너무 긺'],
  'hook-failed': ['钩子运行失败', '훅 실행 실패'],
  'inbox-link': ['收件箱中的链接未读取', '받은 편지함의 링크를 읽지 않음'],
  'inbox-not-cleaned': ['交接未能清理', '핸드오프를 정리하지 못함'],
  'launcher-missing': ['启动器不存在', '런처가 없음'],
  'lessons-ambiguous': ['经验的格式不明确', '교훈 형식이 모호함'],
  'memory-broken-link': ['记忆链接失效', '메모리 링크가 깨짐'],
  'memory-orphan': ['主题文件没有链接指向', '주제 파일에 연결된 링크 없음'],
  'memory-over-bytes': ['记忆索引可能超出加载上限', '메모리 색인이 로드 한도를 넘을 수 있음'],
  'memory-over-limit': ['记忆索引超出加载上限', '메모리 색인이 로드 한도를 넘음'],
  'memory-too-many-topics': ['主题文件过多', '주제 파일이 너무 많음'],
  'merge-conflict': ['合并冲突', '병합 충돌'],
  'merge-dropped': ['合并丢掉了一方的条目', '병합에서 한쪽 항목이 빠짐'],
  'plan-bad-path': ['计划中的路径无效', '계획의 경로가 잘못됨'],
  'plan-cycle': ['任务循环依赖', '작업이 순환 의존함'],
  'plan-duplicate-task': ['任务标题重复', '작업 제목 중복'],
  'plan-entry-too-long': ['计划中的条目过长', '계획 항목이 너무 긺'],
  'plan-no-criteria': ['任务缺少验收标准', '작업에 완료 기준이 없음'],
  'plan-no-files': ['任务未列出要写的文件', '작업에 쓸 파일이 없음'],
  'plan-no-tasks': ['计划中没有任务', '계획에 작업이 없음'],
  'plan-outside-task': ['列表不属于任何任务', '목록이 어느 작업에도 속하지 않음'],
  'plan-placeholder': ['占位内容尚未填写', '자리 표시자를 채우지 않음'],
  'plan-unclosed-code': ['代码块未闭合', '코드 블록이 닫히지 않음'],
  'plan-unknown-dependency': ['依赖的任务不存在', '의존하는 작업이 없음'],
  'plan-unknown-label': ['标签无法识别', '알 수 없는 레이블'],
  'plan-write-conflict': ['多个任务写同一文件', '여러 작업이 같은 파일을 씀'],
  'row-missing': ['索引缺少一行', '색인에 행이 빠짐'],
  'row-outside-table': ['索引行在表格之外', '색인 행이 표 밖에 있음'],
  'split-due': ['归档该分卷了', '아카이브를 분할할 때가 됨'],
  'stray-text': ['条目之外有多余文本', '항목 밖에 텍스트가 있음'],
  'unclosed-fence': ['代码块未闭合', '코드 블록이 닫히지 않음'],
  'volume-changed': ['已封存的卷被改动', '동결된 볼륨이 변경됨'],
  'volume-missing': ['已封存的卷丢失', '동결된 볼륨이 없음'],
  'volume-unlisted': ['卷未列入索引', '볼륨이 색인에 없음'],
};

export function withHeadline(language: string, headline: Headline | undefined, detail: string): string {
  if (headline && language === 'zh-cn') return `${headline[0]}：${detail}`;
  if (headline && language === 'ko') return `${headline[1]}: ${detail}`;
  return detail;
}
