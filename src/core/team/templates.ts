import type { Language } from '../base/config';

interface Templates {
  rules: string;
  plan: string;
}

export const TEMPLATES: Record<Language, Templates> = {
  en: {
    rules: `# Team rules

1. **A file has one writer in a wave.** Claim your task before you edit, and edit only the files that it lists.
2. **Log each decision** as a \`[DECISION]\`: \`handoff decide --topic T --choice C --why W\`. Follow those already logged.
3. **Read before you write.** Find code that does something similar, and follow it. Check that a path exists.
4. **Waves go in order.** The next one opens when every task of this one is done and \`handoff team gate\` passes.
5. **A deploy needs three things:** a clean build, output that was checked, and the lead's sign-off.
6. **Brief each executor in full:** these rules, its task, its reference files and what it owns (\`handoff team brief\`).
7. **Keep to your task.** Record an older bug as \`[PRE-EXISTING]\` with \`handoff team note\`, and leave it. Record each failed attempt with \`handoff team fail\`; at the third the task is \`[STUCK]\`, and you stop.
8. **Executors start fresh,** and read in this order: the rules, the locked decisions, three to five reference files, the task.
9. **Never** share a file, guess a path, skip the build, leave a decision unlogged, or deploy without the sign-off.
`,
    plan: `# Team plan

<!-- Copy the task below for each piece of work. A task waits for every task that writes a file it reads. -->

## Task: <title>

**files_to_read:**
<!-- Such as: - src/api/users.ts - the pattern to follow -->

**files_to_write:**
<!-- Such as: - src/api/orders/** -->

**Acceptance criteria:**
- [ ] <a statement that can be tested>
`,
  },
  zh: {
    rules: `# 团队规则

1. **同一批次中，一个文件只有一个写入者。** 先认领任务再动手，只修改任务列出的文件。
2. **每项决策都要记为** \`[DECISION]\`：\`handoff decide --topic T --choice C --why W\`。已记录的决策必须遵守。
3. **先读后写。** 找到功能相近的现有代码并照着写，先确认路径存在。
4. **批次按顺序进行。** 本批任务全部完成且 \`handoff team gate\` 通过后，下一批才开始。
5. **部署需要三个条件：** 构建无误、产出经过验证、负责人签字。
6. **给每个执行者完整的简报：** 本规则、任务、参考文件和可写范围（\`handoff team brief\`）。
7. **不要越界。** 遇到原有缺陷，用 \`handoff team note\` 记为 \`[PRE-EXISTING]\`，不要顺手修。每次尝试失败都用 \`handoff team fail\` 记录；第三次失败后任务标为 \`[STUCK]\`，请停止。
8. **执行者从空白上下文开始，** 依次阅读：规则、已定决策、三到五个参考文件、任务。
9. **禁止**共用文件、猜测路径、跳过构建、不记录决策、未经签字就部署。
`,
    plan: `# 团队计划

<!-- 每项工作复制一份下面的任务。一个任务读取的文件若由别的任务写入，它就等待那个任务。 -->

## 任务：<标题>

**files_to_read:**
<!-- 例如：- src/api/users.ts - 要参照的写法 -->

**files_to_write:**
<!-- 例如：- src/api/orders/** -->

**验收标准：**
- [ ] <可以验证的陈述>
`,
  },
  ko: {
    rules: `# 팀 규칙

1. **한 웨이브에서 한 파일은 한 명만 씁니다.** 편집하기 전에 작업을 맡고, 그 작업에 적힌 파일만 고칩니다.
2. **모든 결정은** \`[DECISION]\`으로 기록합니다: \`handoff decide --topic T --choice C --why W\`. 이미 기록된 결정은 따릅니다.
3. **쓰기 전에 읽습니다.** 비슷한 일을 하는 코드를 찾아 따르고, 경로가 실제로 있는지 확인합니다.
4. **웨이브는 순서대로 진행합니다.** 이번 웨이브의 작업이 모두 끝나고 \`handoff team gate\`가 통과해야 다음이 열립니다.
5. **배포에는 세 가지가 필요합니다:** 깨끗한 빌드, 검증된 결과물, 리드의 승인.
6. **실행자에게는 브리프를 빠짐없이 줍니다:** 이 규칙, 작업, 참고 파일, 소유 범위(\`handoff team brief\`).
7. **범위를 지킵니다.** 원래 있던 버그는 \`handoff team note\`로 \`[PRE-EXISTING]\` 기록만 남깁니다. 실패한 시도는 \`handoff team fail\`로 기록하고, 세 번째에 작업이 \`[STUCK]\`이 되면 멈춥니다.
8. **실행자는 새로 시작하며** 규칙, 확정된 결정, 참고 파일 3~5개, 작업 순으로 읽습니다.
9. **금지:** 파일 공유, 경로 추측, 빌드 생략, 기록하지 않은 결정, 승인 없는 배포.
`,
    plan: `# 팀 계획

<!-- 할 일마다 아래 작업을 복사하세요. 작업은 자신이 읽는 파일을 쓰는 모든 작업을 기다립니다. -->

## 작업: <제목>

**files_to_read:**
<!-- 예: - src/api/users.ts - 따를 패턴 -->

**files_to_write:**
<!-- 예: - src/api/orders/** -->

**완료 기준:**
- [ ] <검증할 수 있는 문장>
`,
  },
};
