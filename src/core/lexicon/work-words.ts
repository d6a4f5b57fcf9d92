/** Words that any task may use. They are worth searching for, but do not show that two texts have one subject. */
export const WORK_WORDS = `add always app avoid back bad better bug build call case change check class clean code commit
  context continue correct create current data day decide decision delete doc done end ensure error every fail feature
  file final find finish first fix folder full function get give go good handle implement improve index instead issue
  item js json keep last later leave lesson let lib like line list look main make many may md method might mistake
  module more most move much must name need never new next note now old one only open other part pass plan prefer problem
  project put py read ready remove rest result review right rule run see set ship show small spec src start state step
  still stop sure take task test thing three time today todo try ts tsx two update use user util value verify want way
  without work write wrong yet`;

const CHINESE = `修复 修改 添加 增加 删除 更新 检查 测试 实现 完成 继续 开始 处理 使用 运行 执行 确认 确保 避免 进行 编写 支持 优化
  问题 错误 文件 代码 功能 任务 项目 数据 用户 内容 结果 方法 时间 提交 规则 经验 教训 决定 步骤 需要 必须 应该 可以 不要 不能
  一个 所有 每次 之前 之后 以前 以后 然后 时候 已经 没有 如果 因为 所以 或者 以及 并且 这个 那个 修復 刪除 檢查 測試 實現 繼續
  開始 處理 執行 確認 問題 錯誤 檔案 任務 資料 規則 必須 應該 修正 追加 変更 実装 対応 作業 必要 テスト ファイル コード エラー
  的 了 是 在 和 与 把 被 请 先 再 都 也`;
const KOREAN = `수정 추가 삭제 변경 확인 테스트 구현 완료 계속 시작 처리 사용 실행 작성 진행 적용 개선 업데이트 문제 오류 에러 버그 파일
  코드 기능 작업 프로젝트 데이터 사용자 내용 결과 방법 시간 커밋 규칙 교훈 결정 단계 필요 반드시 항상 절대 먼저 다음 모든 경우
  이후 이전 전에 후에 때문 위해 대한 그리고 않는 않고 있는 없는 있다 없다 합니다 습니다 하세요 한다 하기 하고 하는 하지 하면 하여
  해야 해서 된다 되는 되지 에서 으로 부터 까지`;

const alternatives = [CHINESE, KOREAN]
  .flatMap((words) => words.split(/\s+/))
  .sort((a, b) => b.length - a.length)
  .join('|');

/** The same where stems are pairs of characters, with Japanese endings and Korean particles. They are cut out of a text. */
export const UNSPACED_WORK_WORDS = `${alternatives}|[\\u3040-\\u309f]|[은는이가을를의에와과할](?![\\uac00-\\ud7a3])`;
