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
  'too-many-files-to-watch': [
    '{root} 的文件超过 {limit} 个，没有 git 时无法监视其变化。',
    '{root}의 파일이 {limit}개를 넘어 git 없이는 변경을 감시할 수 없습니다.',
  ],
  'make-a-repository': ['请把它变成 git 仓库。', 'git 저장소로 만드세요.'],
  'gate-not-from-here': [
    '门禁命令只能从命令行或受信任的编辑器窗口运行。',
    '게이트 명령은 명령줄이나 신뢰할 수 있는 편집기 창에서만 실행됩니다.',
  ],
  'run-gate-in-shell': ['请在 shell 中运行 {teamGate}。', '셸에서 {teamGate}을(를) 실행하세요.'],
  'no-gate-command': ['尚未配置门禁命令。', '게이트 명령이 설정되지 않았습니다.'],
  'gate-timed-out': [
    '门禁失败：`{command}` 在 {count} 秒后被终止。',
    '게이트 실패: `{command}`이(가) {count}초 뒤 중지되었습니다.',
  ],
  'allow-gate-more-time': [
    '请关闭它的监视模式，或用 {timeout} 给它更多时间。',
    '감시 모드를 끄거나 {timeout}(으)로 시간을 늘리세요.',
  ],
  'name-gate-command': [
    '请用你的检查命令运行 {gate}，或在 {path} 中设置 "gateCommand"。',
    '검사 명령과 함께 {gate}을(를) 실행하거나 {path}에서 "gateCommand"를 설정하세요.',
  ],
  'nothing-to-reopen': [
    '“{title}”尚未完成，也没有失败的尝试。',
    '"{title}"은(는) 완료되지 않았고 실패한 시도도 없습니다.',
  ],
  'not-the-lead': [
    '{path} 指定 {lead} 为负责人，因此 {by} 不能签字确认。',
    '{path}에서 리드는 {lead}이므로 {by}은(는) 승인할 수 없습니다.',
  ],
  'lead-gives-name': ['负责人需用 {as} 给出该名字。', '리드가 {as}(으)로 그 이름을 지정합니다.'],
  'note-too-long': [
    '备注最多 {limit} 个字符，而不是 {count} 个。',
    '메모는 최대 {limit}자인데 {count}자입니다.',
  ],
  'name-length': ['名字应为 1 到 {limit} 个字符。', '이름은 1~{limit}자여야 합니다.'],
  'claim-needs-name': ['认领需要一个名字。', '작업을 맡으려면 이름이 필요합니다.'],
  'say-who-claims': ['请用 {as} 说明由谁认领。', '{as}(으)로 누가 맡는지 밝히세요.'],
  'file-owned': [
    '“{title}”要写 {path}，而 {owner} 通过“{task}”拥有该文件。',
    '"{title}"은(는) {path}에 쓰는데, {owner}이(가) "{task}" 작업으로 그 파일을 소유하고 있습니다.',
  ],
  'wait-for-owner': [
    '请等那个任务完成，或在计划中让该文件只有一个写入者。',
    '그 작업이 끝날 때까지 기다리거나, 계획에서 파일의 작성자를 하나로 정하세요.',
  ],
  'task-claimed': ['“{task}”已被 {owner} 认领。', '"{task}"은(는) {owner}이(가) 맡고 있습니다.'],
  'pick-another-task': ['请选择别的任务，或请求解除认领。', '다른 작업을 고르거나 담당 해제를 요청하세요.'],
  'held-by-other-session': [
    '另一个会话以该名字持有它。只有被要求接手时才这样做：{how}。',
    '다른 세션이 그 이름으로 맡고 있습니다. 넘겨받으라는 지시를 받은 경우에만: {how}.',
  ],
  'owner-or-override': [
    '认领者需用 {as} 给出该名字。用户可以用 {force} 或在编辑器中强制执行。',
    '담당자는 {as}(으)로 그 이름을 지정합니다. 사용자는 {force} 또는 편집기에서 강제할 수 있습니다.',
  ],
  'allow-state-writes': [
    '在沙箱中，请允许写入 {folder}，或使用 MCP 工具。',
    '샌드박스에서는 {folder}에 쓰기를 허용하거나 MCP 도구를 사용하세요.',
  ],
  'state-of-later-version': ['{path} 由更新的版本写入。', '{path}은(는) 이후 버전이 쓴 것입니다.'],
  'update-product': ['请更新 Session Handoff。', 'Session Handoff를 업데이트하세요.'],
  'claim-with-caller': [
    '运行 {claim}（或 team 工具，字段相同）',
    '{claim}을(를) 실행하세요(또는 같은 필드로 team 도구 사용)',
  ],
};
