import type { Translations } from '../../platform/contributions';

export const translations: Translations = {
  'Lock Instruction Baseline': ['锁定指令基线', '지침 기준선 잠그기'],
  'Run Compaction Check': ['运行压缩检查', '압축 검사 실행'],
  'Compaction check': ['压缩检查', '압축 검사'],
  'Locked {0}.': ['锁定于{0}。', '{0} 잠금.'],
  'Instruction files and skills locked: {0}.': [
    '已锁定 {0} 个指令文件和技能。',
    '지침 파일과 스킬 {0}개를 잠갔습니다.',
  ],
  passed: ['已通过', '통과'],
  failed: ['失败', '실패'],
  pending: ['待定', '대기 중'],
  'The instructions survived the compaction.': [
    '指令在压缩后依然完好。',
    '압축 후에도 지침이 유지되었습니다.',
  ],
  'The instructions are not as they were locked.': ['指令与锁定时不一致。', '지침이 잠갔을 때와 다릅니다.'],
  'The gate command ends with another exit code than the locked one.': [
    '门禁命令的退出码与锁定时不同。',
    '게이트 명령의 종료 코드가 잠갔을 때와 다릅니다.',
  ],
  'There is no baseline yet. An agent that is set up locks one before each compaction.': [
    '还没有基线。已设置的智能体会在每次压缩前锁定基线。',
    '아직 기준선이 없습니다. 설정된 에이전트는 압축 전마다 기준선을 잠급니다.',
  ],
  'This client loads no instruction file here, so there is nothing to prove.': [
    '该客户端在此不加载任何指令文件，因此无需验证。',
    '이 클라이언트는 여기서 지침 파일을 불러오지 않으므로 확인할 것이 없습니다.',
  ],
  'No session of this project has a transcript to look in.': [
    '此项目没有可供查看的会话记录。',
    '이 프로젝트에는 살펴볼 세션 기록이 없습니다.',
  ],
  'The session has not been compacted yet.': ['该会话尚未压缩。', '세션이 아직 압축되지 않았습니다.'],
  'The instructions are not back yet. They come with the next prompt.': [
    '指令尚未重新载入，会随下一条提示一起载入。',
    '지침이 아직 돌아오지 않았습니다. 다음 프롬프트와 함께 들어옵니다.',
  ],
  'back in the context': ['已回到上下文', '컨텍스트에 돌아옴'],
  'skill still loads': ['技能仍可加载', '스킬을 계속 불러올 수 있음'],
  'unchanged on disk': ['磁盘上未变', '디스크에서 변경 없음'],
  'no evidence yet': ['尚无证据', '아직 근거 없음'],
  'gone from disk': ['已从磁盘消失', '디스크에서 사라짐'],
  'cannot be loaded': ['无法加载', '불러올 수 없음'],
  'changed on disk': ['磁盘上已更改', '디스크에서 변경됨'],
  'new since the lock': ['锁定之后新增', '잠근 뒤에 추가됨'],
  'did not come back': ['未重新载入', '돌아오지 않음'],
  'came back with another text': ['重新载入的文本不同', '다른 텍스트로 돌아옴'],
};
