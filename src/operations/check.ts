import { checkMemory } from '../agents/claude-memory';
import { checkHooks } from '../agents/hooks/check';
import type { HostContext } from '../agents/host';
import { unreadable, type Finding } from '../core/base/finding';
import { displayPath } from '../core/base/paths';
import { plural } from '../core/base/text';
import { checkDecisions } from '../core/decisions/log';
import { addMissingFields, checkHandoff } from '../core/flows/check-handoff';
import { checkInbox } from '../core/inbox/items';
import { acceptDamage } from '../core/ledger/accepted';
import { checkArchive } from '../core/ledger/check';
import { ledgerLayout } from '../core/ledger/layout';
import { recoverFromGit } from '../core/ledger/recover';
import { repairArchive } from '../core/ledger/repair';
import { checkLessons } from '../core/lessons/lessons';
import { checkTeam } from '../core/team/check';
import { flag, input, words } from './fields';
import { findingLines } from './finding-lines';
import { operation } from './operation';

type Check = (context: HostContext) => Finding[] | Promise<Finding[]>;

const SEVERITIES = ['error', 'warning', 'info'];

/** A check that cannot read its file reports that, and the others still run. */
async function findAll(context: HostContext): Promise<Finding[]> {
  const { handoff, archive } = ledgerLayout(context);
  const { lessonsFile, decisionsFile, planFile } = context.config;
  const checks: [file: string, check: Check][] = [
    [displayPath(context.root, handoff), checkHandoff],
    [displayPath(context.root, archive), checkArchive],
    [context.homes.inbox, checkInbox],
    [lessonsFile, checkLessons],
    ['MEMORY.md', checkMemory],
    [decisionsFile, checkDecisions],
    [planFile, checkTeam],
    [context.homes.product, checkHooks],
  ];
  const results = await Promise.all(
    checks.map(async ([file, check]) => {
      try {
        return await check(context);
      } catch (error) {
        return [unreadable(file, error)];
      }
    }),
  );
  return results.flat().sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
}

async function fixAll(context: HostContext, allowSecrets: boolean): Promise<string[]> {
  const findings = await checkArchive(context);
  const repairs = findings.some(({ fixable }) => fixable) ? await repairArchive(context, allowSecrets) : [];
  // A resolved conflict is staged, and a further edit would stop `git rebase --continue`.
  const isStaged = findings.some(({ code, fixable }) => code === 'merge-conflict' && fixable);
  return isStaged ? repairs : [...repairs, ...(await addMissingFields(context))];
}

const check = operation({
  name: 'check',
  summary: "Check the project's handoff files.",
  input: input({
    fix: flag('Make the repairs that lose nothing, a merge conflict included'),
    allowSecrets: flag("Archive a merge's other side even with a likely secret"),
  }),
  effect: 'write',
  onlyReads: ({ fix }) => !fix,
  mcp: { tool: 'check', fields: ['fix'] },
  async run(context, { fix, allowSecrets }) {
    const fixed = fix ? await fixAll(context, allowSecrets) : [];
    return { findings: await findAll(context), fixed };
  },
  render({ findings, fixed }) {
    const fixable = findings.filter((finding) => finding.fixable).length;
    const damaged = findings.some(({ code }) => /^(?:entry-|volume-(?:changed|missing))/.test(code));
    return [
      ...fixed,
      ...(findings.length === 0 ? ['No problems.'] : findingLines(findings)),
      ...(fixable > 0 ? [`\`handoff check --fix\` repairs ${plural(fixable, 'finding')}.`] : []),
      ...(damaged
        ? ['`handoff recover NAME` puts back the copy in git; `handoff accept NAME` keeps it as it is.']
        : []),
    ].join('\n');
  },
  exitCode: ({ findings }) => (findings.some(({ severity }) => severity === 'error') ? 1 : 0),
});

const subject = words("An anchor or a frozen volume's name, as `check` reports it");

const recover = operation({
  name: 'recover',
  summary: 'Put back the intact copy of a damaged entry or volume from git.',
  input: input({ subject }),
  effect: 'write',
  cli: { positional: ['subject'] },
  run: (context, { subject }) => recoverFromGit(context, subject),
  render: ({ subject, commit, keptAt }) =>
    `Recovered ${subject} from commit ${commit}.${keptAt ? ` The damaged file is kept as ${keptAt}.` : ''}`,
});

const accept = operation({
  name: 'accept',
  summary: 'Stop reporting an entry or a volume in its present state, such as after cutting out a secret.',
  input: input({ subject }),
  effect: 'write',
  cli: { positional: ['subject'] },
  run: async (context, { subject }) => ({
    subject,
    codes: (await acceptDamage(context, subject)).map(({ code }) => code),
  }),
  render: ({ subject, codes }) => `Accepted ${subject} as it is (${codes.join(', ')}).`,
});

export const checkOperations = [check, recover, accept] as const;
