/** Errors and findings about teams and baselines. */
import type { Table } from './table';

export const team: Table = {
  'since-unrecorded': ['早期版本没有记录它所依据的内容', '이전 버전이 무엇을 확인했는지 기록하지 않았습니다'],
  'since-edit': ['运行期间有文件被修改', '실행 중에 파일이 바뀌었습니다'],
  'since-plan': ['计划已更改', '계획이 바뀌었습니다'],
  'since-command': ['门禁命令已更改', '게이트 명령이 바뀌었습니다'],
  'since-task': ['此后有任务完成或被重新打开', '그 뒤에 완료되거나 다시 열린 작업이 있습니다'],
  'since-code': ['代码已更改', '코드가 바뀌었습니다'],
  'gate-not-run': ['尚未运行门禁', '게이트를 실행한 적이 없습니다'],
  'gate-exit': ['门禁失败，退出码为 {exitCode}', '게이트가 종료 코드 {exitCode}(으)로 실패했습니다'],
  'gate-outdated': ['门禁已过期（{cause}）', '게이트가 최신이 아닙니다({cause})'],
  'gate-other-code': [
    '门禁检查的是另一个工作树中的其他代码',
    '게이트가 다른 워크트리의 다른 코드를 검사했습니다',
  ],
  'sign-off-outdated': ['负责人的签字已过期（{cause}）', '리드의 승인이 최신이 아닙니다({cause})'],
  'sign-off-missing': ['负责人尚未对这份代码签字', '리드가 이 코드를 승인하지 않았습니다'],
  'blocked-no-tasks': ['计划中没有任务', '계획에 작업이 없습니다'],
  'blocked-one-task': ['有 1 个任务未完成', '작업 1개가 완료되지 않았습니다'],
  'blocked-tasks': ['有 {count} 个任务未完成', '작업 {count}개가 완료되지 않았습니다'],
  'blocked-changed-tasks': [
    '{tasks} 标为完成之后，计划已更改',
    '{tasks} 작업을 완료로 표시한 뒤 계획이 바뀌었습니다',
  ],
  'blocked-unconfirmed-tasks': [
    '早期版本没有记录 {tasks} 的完成标记属于哪份计划，请逐个重新标为完成',
    '이전 버전이 {tasks} 작업의 완료 표시가 어느 계획의 것인지 기록하지 않았으니 각각 다시 완료로 표시하세요',
  ],
  'reopen-task': [
    '要再次处理它，请对它运行 {reopen}。',
    '다시 작업하려면 이 작업에 {reopen}을(를) 실행하세요.',
  ],
  'task-done': ['“{title}”已经完成。', '"{title}" 작업은 이미 완료됐습니다.'],
  'task-stuck': [
    '“{title}”已失败 {count} 次，现为 [STUCK]。',
    '"{title}" 작업은 {count}번 실패하여 [STUCK] 상태입니다.',
  ],
  'tell-lead': ['请告知负责人。{reopen}', '리드에게 알리세요. {reopen}'],
  'task-in-cycle': [
    '由于循环依赖，“{title}”不属于任何批次。',
    '"{title}" 작업은 순환 의존 때문에 어느 웨이브에도 속하지 않습니다.',
  ],
  'see-waves': ['运行 {waves} 即可查看。', '{waves}(으)로 확인하세요.'],
  'task-not-done': ['“{title}”尚未完成', '"{title}" 작업이 완료되지 않았습니다'],
  'wave-not-verified': [
    '“{title}”在第 {wave} 批，而第 {earlier} 批尚未验证：{cause}。',
    '"{title}" 작업은 웨이브 {wave}에 있는데 웨이브 {earlier}이(가) 검증되지 않았습니다: {cause}.',
  ],
  'finish-wave': ['请先完成该批次，再运行 {gate}。', '그 웨이브를 끝낸 뒤 {gate}을(를) 실행하세요.'],
  'run-gate': ['请运行 {gate}。', '{gate}을(를) 실행하세요.'],
  'cannot-sign-off': ['无法签字：{blockers}。', '승인할 수 없습니다: {blockers}.'],
  'claim-unenforced': [
    '没有钩子来执行认领，因此无法阻止其他智能体的编辑。',
    '담당을 강제할 훅이 없어 다른 에이전트의 편집을 막지 못합니다.',
  ],
  'claim-unenforced-in': [
    '{clients} 中没有钩子来执行认领，因此无法阻止那里的编辑。',
    '{clients}에는 담당을 강제할 훅이 없어 그쪽의 편집을 막지 못합니다.',
  ],
  'claim-set-up': [
    '{setup} 会安装钩子；如果已经安装，{check} 会说明它为何没有运行。',
    '{setup}(으)로 훅을 설치하세요. 이미 설치했다면 {check}에서 실행되지 않는 이유를 알 수 있습니다.',
  ],
};
