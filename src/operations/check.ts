import { checkHooks } from '../agents/hooks/check';
import { CONFIG_FILE } from '../core/base/config';
import { told, unreadable, type Finding } from '../core/base/finding';
import { displayPath } from '../core/base/paths';
import { say, step } from '../core/base/phrase';
import { RUN_REPAIR } from '../core/base/remedies';
import type { HostContext } from '../core/clients/client';
import { checkMemory, readableIndexes } from '../core/clients/memory-index';
import { checkDecisions } from '../core/decisions/log';
import { checkConfig } from '../core/flows/check-config';
import { checkEncodings } from '../core/flows/check-encodings';
import { checkHandoff } from '../core/flows/check-handoff';
import { checkLedgers, damagedLedger, repairLedgers } from '../core/flows/check-ledgers';
import { checkLinks } from '../core/flows/check-links';
import { checkPrivate } from '../core/flows/check-private';
import { letMissingGo } from '../core/flows/missing-closes';
import { checkInbox } from '../core/inbox/items';
import { acceptDamage } from '../core/ledger/accepted';
import { ledgerLayout } from '../core/ledger/layout';
import { recoverFromGit } from '../core/ledger/recover';
import { checkLessons } from '../core/lessons/lessons';
import { checkTeam } from '../core/team/check';
import { locateLedger } from '../core/tracks/locate';
import { flag, input, track, words } from './fields';
import { findingLines } from './finding-lines';
import { operation } from './operation';

type Check = (context: HostContext) => Finding[] | Promise<Finding[]>;

const SEVERITIES = ['error', 'warning', 'info'];

/** What many findings share is added here: the repair, or the two ways out of damage. */
function withCommonRemedy(finding: Finding): Finding {
  const { remedy, fixable, code, subject } = finding;
  if (remedy) return finding;
  if (fixable) return { ...finding, ...told(finding, RUN_REPAIR) };
  if (subject === undefined || !/^(?:entry-|volume-(?:changed|missing))/.test(code)) return finding;
  const either = say(
    'recover-or-accept',
    '{recover} puts back the copy in git; {accept} keeps it as it is.',
    { recover: step('recover', subject), accept: step('accept', subject) },
  );
  return { ...finding, ...told(finding, either) };
}

/** A check that cannot read its file reports that, and the others still run. */
async function findAll(context: HostContext): Promise<Finding[]> {
  const { handoff, archive } = ledgerLayout(context);
  const { lessonsFile, decisionsFile, planFile } = context.config;
  const checks: [file: string, check: Check][] = [
    [displayPath(context.root, handoff), checkHandoff],
    [displayPath(context.root, archive), checkLedgers],
    [context.homes.inbox, checkInbox],
    [lessonsFile, checkLessons],
    ['MEMORY.md', checkMemory],
    [decisionsFile, checkDecisions],
    [planFile, checkTeam],
    [CONFIG_FILE, checkConfig],
    [displayPath(context.root, handoff), checkPrivate],
    [context.homes.product, checkHooks],
    ['MEMORY.md', (each) => checkEncodings(each, () => readableIndexes(each))],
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
  const found = results.flat();
  const links = checkLinks(context).filter(({ path }) => !found.some((each) => each.path === path));
  return [...found, ...links]
    .map(withCommonRemedy)
    .sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
}

const check = operation({
  name: 'check',
  summary: "Check the project's handoff files.",
  input: input({
    fix: flag('Repair, merge conflicts too'),
    allowSecrets: flag("Archive a merge's other side even with a likely secret"),
    track,
  }),
  effect: 'write',
  onlyReads: ({ fix }) => !fix,
  mcp: { tool: 'check', fields: ['fix'] },
  async run(context, { fix, allowSecrets, track }) {
    const fixed = fix ? await repairLedgers(context, allowSecrets) : [];
    // A repair may have brought a track back.
    return {
      findings: await findAll(fixed.length > 0 ? await locateLedger(context, track) : context),
      fixed,
    };
  },
  render: ({ findings, fixed }, _, voice) =>
    [...fixed, ...(findings.length === 0 ? ['No problems.'] : findingLines(findings, voice))].join('\n'),
  exitCode: ({ findings }) => (findings.some(({ severity }) => severity === 'error') ? 1 : 0),
});

const subject = words("An anchor, a frozen volume's name or `missing`, as `check` reports it");

const recover = operation({
  name: 'recover',
  summary: 'Put back the intact copy of a damaged entry or volume, from git or a safety copy.',
  input: input({ subject, track }),
  effect: 'write',
  cli: { positional: ['subject'] },
  run: async (context, { subject }) => ({
    ...(await recoverFromGit(...damagedLedger(context, subject))),
    subject,
  }),
  render: ({ subject, commit, keptAt }) =>
    `Recovered ${subject} from ${commit ? `commit ${commit}` : 'its safety copy'}.${keptAt ? ` The damaged file is kept as ${keptAt}.` : ''}`,
});

const accept = operation({
  name: 'accept',
  summary: 'Stop reporting an entry or a volume in its present state, such as after cutting out a secret.',
  input: input({ subject, track }),
  effect: 'write',
  cli: { positional: ['subject'] },
  async run(context, { subject }) {
    if (await letMissingGo(context, subject)) return { subject, codes: ['close-missing'] };
    const damage = await acceptDamage(...damagedLedger(context, subject));
    return { subject, codes: damage.map(({ code }): string => code) };
  },
  render: ({ subject, codes }) => `Accepted ${subject} as it is (${codes.join(', ')}).`,
});

export const checkOperations = [check, recover, accept] as const;
