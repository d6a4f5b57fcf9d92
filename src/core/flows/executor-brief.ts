/** A fresh executor's starting text: rules, locked decisions, reference files, then the task with its bounds. */
import { resolve } from 'node:path';
import type { Context } from '../base/context';
import { slugify } from '../base/text';
import { describeDecision, settledDecisions } from '../decisions/log';
import { closingFence, parseMarkdown } from '../markdown/parse';
import { exists } from '../store/read';
import { BRIEF_WORDS } from '../team/brief-words';
import type { HasEnded } from '../team/claims';
import { shellWord } from '../team/identity';
import { findTask, readTeamFile, requirePlan } from '../team/plan';
import type { FileEntry } from '../team/task-parser';
import { readProgress } from '../team/progress';
import { TEMPLATES } from '../team/templates';

const MAX_KNOWN_BUGS = 20;

export function executorBrief(
  context: Context,
  request: { task: string; as?: string },
  hasEnded: HasEnded,
): { task: string; text: string } {
  const plan = requirePlan(context);
  const task = findTask(plan, request.task);
  const { of, claimOn, events } = readProgress(context, plan, hasEnded);
  const { language, teamRulesFile } = context.config;
  const words = BRIEF_WORDS[language];

  const bullets = (items: readonly string[]): string =>
    items.map((item) => `- ${item}`).join('\n') || words.none;
  const optional = (heading: string, items: string[]): string[] =>
    items.length > 0 ? [heading, bullets(items)] : [];
  const file = ({ path, note }: FileEntry): string => `\`${path}\`${note && ` — ${note}`}`;
  const reference = (entry: FileEntry): string =>
    file(entry) +
    (/[*?{[]|:\//.test(entry.path) || exists(resolve(context.root, entry.path)) ? '' : ` (${words.absent})`);
  const name = request.as ?? claimOn(task)?.owner ?? (slugify(task.title) || 'executor');
  const command = (verb: string): string =>
    `handoff team ${verb} ${shellWord(task.title)} --as ${shellWord(name)}`;
  const known = events
    .filter(({ kind }) => kind === 'PRE-EXISTING')
    .map(({ note }) => `[PRE-EXISTING] ${note}`);

  const parts = [
    `# ${words.title}`,
    `## ${words.rules}`,
    nested(readTeamFile(context, teamRulesFile)?.text.trim() || TEMPLATES[language].rules),
    `## ${words.decisions}`,
    bullets(settledDecisions(context).map(describeDecision)),
    `## ${words.references}`,
    bullets(task.reads.map(reference)),
    `## ${words.task}: ${task.title}`,
    nested(task.description.map(({ raw }) => raw).join('\n')),
    `### ${words.criteria}`,
    bullets(task.criteria.map((criterion) => `[ ] ${criterion}`)),
    `### ${words.bounds}`,
    words.yours,
    bullets(task.writes.map(file)),
    ...optional(`### ${words.failures}`, of(task).failures.filter(Boolean)),
    ...optional(`### ${words.known}`, known.slice(-MAX_KNOWN_BUGS)),
    `### ${words.steps}`,
    bullets([
      `${words.claim} \`${command('claim')}\``,
      `${words.done} \`${command('done')}\``,
      `${words.fail} \`${command('fail')} --note '…'\``,
    ]),
  ];
  return { task: task.title, text: `${parts.filter(Boolean).join('\n\n')}\n` };
}

/** Someone's Markdown as the body of a section: its headings sink below ours, and no code block stays open. */
function nested(markdown: string): string {
  const parsed = parseMarkdown(markdown.trim());
  return parsed.lines
    .map(({ kind, level, text, raw }) =>
      kind === 'heading' ? `${'#'.repeat(Math.min(6, level + 2))} ${text}` : raw,
    )
    .concat(closingFence(parsed))
    .join('\n');
}
