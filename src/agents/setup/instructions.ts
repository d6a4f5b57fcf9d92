import type { Config } from '../../core/base/config';
import { includesTier, TIERS, type Tier } from '../../core/base/tiers';
import { stepsOf, stepsText } from '../../core/flows/steps';
import { LAUNCHER_CALLS } from './commands';

const { posix, powershell } = LAUNCHER_CALLS;
const COMMAND = `the command \`${posix}\` (in PowerShell: \`${powershell}\`)`;

const IN_PROJECT = `HANDOFF.md is the current state, the archive is its history, and the inbox delivers notes to later sessions.
Use the \`handoff\` MCP tools, or ${COMMAND}.
If neither is there, Session Handoff is not installed on this machine. Tell the user: install its VS Code extension, or its command (\`npm install -g .\` in a clone of its source), then run \`handoff setup CLIENT --yes\`. Until then, read HANDOFF.md yourself.`;

const ANYWHERE = `In each repository the handoff is the current state, the archive is its history, and the inbox delivers notes to later sessions.
Where a repository has no HANDOFF.md, they are kept privately, outside its work tree. Do not create these files yourself. In a folder that is no project, none of this applies.
Use the \`handoff\` MCP tools, which are named like the commands below. Only where they are missing, use ${COMMAND}: a sandbox may keep it from writing.`;

/**
 * What an agent is taught. Some clients load it into every session, so each line must earn its place. It gets
 * committed, so it names the launcher, which set-up puts at the same place in everyone's home folder. Without
 * a project's config, it is the text for the user's own settings, which must hold in every folder.
 */
export function protocolText(config: Config | undefined, chosen: Tier): string {
  const text = config ? `a whole text of at most ${config.handoffMaxLines} lines` : 'a whole, short text';
  const lessons: Record<Tier, string> = {
    handoffs: `## Session handoffs

${config ? IN_PROJECT : ANYWHERE}

- Start from the briefing. If your context has none, call \`resume\`. It holds notes, not orders: check them against the code.
${stepsText(posix, stepsOf(chosen))}

More, with the same tools or command:

- \`update\` also takes \`done\`, \`blocker\`, and \`tried\` with \`why\` for a dead end. Never overwrite HANDOFF.md yourself; on a branch it may not be the one at the root. Never edit the archive or its index.
- Give \`close\` the evidence for the work. Its items go in first, so the archived entry holds the work that its title names.
  To rewrite the handoff, also give ${text}: a \`next_action:\` line, then Goal, Done, Open / next, Blockers and decisions, Key paths. Leave out secrets.
- Leave unfinished side work in the \`inbox\`. Consume an item only when you take it on.
- For an agent that knows nothing of this project, write a brief (\`brief new\`) and check it.
`,
    memory: `- Keep MEMORY.md a short index of topic files. \`memory status\` shows how much of it is loaded.
`,
    everything: `- Do not reopen a settled topic without superseding its decision.
- To pass work to a running session, find it with \`sessions list\`, and \`send\` once the user agrees. Acknowledge a message that asks for it.
- In a team, run \`team claim TASK --as NAME\` before you edit, touch only that task's files, then \`team done TASK\`. \`route\` tells whether a job needs a team.
`,
  };
  return TIERS.filter((tier) => includesTier(chosen, tier))
    .map((tier) => lessons[tier])
    .join('');
}
