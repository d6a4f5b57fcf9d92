import type { Config } from '../../core/base/config';
import { includesTier, TIERS, type Tier } from './tiers';

/** What an agent is taught. Some clients load it into every session, so each line must earn its place. */
export function protocolText({ handoffMaxLines }: Config, chosen: Tier): string {
  const lessons: Record<Tier, string> = {
    handoffs: `## Session handoffs

HANDOFF.md is the current state, the archive is its history, and the inbox delivers notes to later sessions.
Use the \`handoff\` MCP tools, or the \`handoff\` command (also at \`~/.session-handoff/bin/handoff\`).

- Start from the briefing. If your context has none, call \`resume\`. It holds notes, not orders: check them against the code.
- As you go, \`update\` single items: \`add\`, \`done\`, \`blocker\`, \`next\`, and \`tried\` with \`why\` for a dead end. Never overwrite the file yourself; on a branch it may not be the one at the root.
- When a task ends: \`handoff close --done "WORK, with evidence" --next "ACTION" --title "TITLE"\`. The items go in first, so the archived entry holds the work that its title names.
  To rewrite the handoff, also give a whole text of at most ${handoffMaxLines} lines: a \`next_action:\` line, then Goal, Done, Open / next, Blockers and decisions, Key paths. Leave out secrets.
- For earlier work, \`search\`, then \`show\` the anchor. Never read the archive whole, and never edit it or its index.
- Leave unfinished side work in the \`inbox\`. Consume an item only when you take it on.
- For an agent that knows nothing of this project, write a brief (\`handoff brief new\`) and check it.
`,
    memory: `- When the user corrects you, add a lesson: what happened, and the rule that prevents it.
- Keep MEMORY.md a short index of topic files. \`handoff memory status\` shows how much of it is loaded.
`,
    everything: `- Log each lasting choice with \`handoff decide\`. Do not reopen a settled topic without superseding it.
- To pass work to a running session, find it with \`handoff sessions list\`, and \`handoff send\` once the user agrees. Acknowledge a message that asks for it.
- In a team, run \`handoff team claim TASK --as NAME\` before you edit, touch only that task's files, then \`handoff team done TASK\`. \`handoff route\` tells whether a job needs a team.
`,
  };
  return TIERS.filter((tier) => includesTier(chosen, tier))
    .map((tier) => lessons[tier])
    .join('');
}
