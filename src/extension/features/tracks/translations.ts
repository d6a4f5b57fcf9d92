import type { Translations } from '../../platform/contributions';

export const translations: Translations = {
  'Keep It Private': ['保持私有', '비공개로 유지'],
  'No file is added to the repository. You can share the ledger later.': [
    '不会向仓库添加任何文件。以后可以再共享账本。',
    '저장소에 파일을 추가하지 않습니다. 기록은 나중에 공유할 수 있습니다.',
  ],
  'Give Each Branch Its Own Ledger': ['让每个分支使用各自的账本', '브랜치마다 별도의 기록 사용'],
  'Agents on several branches then merge without conflicts in these files.': [
    '这样，多个分支上的智能体合并时，这些文件不会冲突。',
    '여러 브랜치에서 일한 에이전트의 작업을 병합해도 이 파일들은 충돌하지 않습니다.',
  ],
  'Press Enter to go on': ['按 Enter 继续', 'Enter를 눌러 계속'],
  'Each branch now gets its own ledger. Commit {0} to share that.': [
    '现在每个分支都有各自的账本。请提交 {0} 以共享此设置。',
    '이제 브랜치마다 별도의 기록을 씁니다. 이 설정을 공유하려면 {0} 파일을 커밋하세요.',
  ],
  'Open tracks': ['进行中的工作线', '진행 중인 트랙'],
  'Other open tracks': ['其他进行中的工作线', '진행 중인 다른 트랙'],
  merged: ['已合并', '병합됨'],
  'Finish Track': ['结束工作线', '트랙 종료'],
  'Move Open Items Here and Finish': ['把待办事项移到这里并结束', '남은 항목을 여기로 옮기고 종료'],
  'Move Them Here': ['把它们移到这里', '여기로 옮기기'],
  'Finished {0}. Open items moved here: {1}.': [
    '已结束 {0}，{1} 个待办事项已移到这里。',
    '{0} 트랙을 종료하고 남은 항목 {1}개를 여기로 옮겼습니다.',
  ],
  'Finished {0}. Items no longer open: {1}.': [
    '已结束 {0}，{1} 个事项不再算作待办。',
    '{0} 트랙을 종료했습니다. 항목 {1}개가 더 이상 남은 일로 표시되지 않습니다.',
  ],
};
