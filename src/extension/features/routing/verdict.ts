import * as vscode from 'vscode';
import type { Answers, Pattern } from '../../../core/routing/route';
import type { OutputOf } from '../../../operations';
import { answerLabel, questions, type Question } from './questions';

const { t } = vscode.l10n;

interface VerdictItem extends vscode.QuickPickItem {
  /** The command that takes the next step. */
  command?: { id: string; value?: unknown };
  /** The answer to change. */
  question?: keyof Answers;
}

/** Shows the pattern with its reason, its next step and every vote. Resolves to what the user picks. */
export async function showVerdict(result: OutputOf<'route'>): Promise<VerdictItem | undefined> {
  const { pattern, basis, tally, votes, answers, warnings } = result;
  const names: Record<Pattern, string> = { A: t('One session'), B: t('Parallel subagents'), C: t('A team') };
  const why = {
    majority: t('{0} of the five questions point to this pattern.', tally[pattern]),
    'no-majority': t('No pattern has three votes, so this is the simplest of the leaders.'),
    'no-coordination': t('A team has the most votes, but the agents need no coordination.'),
  }[basis];
  const nextSteps: Record<Pattern, VerdictItem> = {
    A: { label: `$(terminal) ${t('Start one session')}`, command: { id: 'handoff.newSession' } },
    B: {
      label: `$(edit) ${t('Write a brief for the subagents')}`,
      command: { id: 'handoff.compose', value: { kind: 'brief' } },
    },
    C: { label: `$(organization) ${t('Start a Team')}`, command: { id: 'handoff.startTeam' } },
  };
  const cautions = {
    'team-for-small-edit': {
      question: 'files',
      text: t('A team costs more than it saves on one or two files.'),
    },
    'subagents-for-chain': { question: 'handover', text: t('Subagents cannot work on a chain in parallel.') },
  } as const;
  const asked = (Object.entries(questions()) as [keyof Answers, Question][]).filter(
    ([key]) => key !== 'coordination' || pattern === 'C' || basis === 'no-coordination',
  );
  const items: VerdictItem[] = [
    { ...nextSteps[pattern], detail: why },
    ...warnings.map(({ code }) => ({
      label: `$(warning) ${cautions[code].text}`,
      question: cautions[code].question,
    })),
    { label: t('Votes: pick one to change its answer'), kind: vscode.QuickPickItemKind.Separator },
    ...asked.map(([key, question]) => ({
      // Coordination casts no vote: it can only rule a team out.
      label: key === 'coordination' ? question.name : `${votes[key] ?? '–'} · ${question.name}`,
      description: answerLabel(question, answers[key]),
      question: key,
    })),
  ];
  const placeHolder = (['A', 'B', 'C'] as const)
    .map((each) => `${each} · ${names[each]}: ${tally[each]}`)
    .join('     ');
  return vscode.window.showQuickPick(items, {
    title: `${pattern}: ${names[pattern]}`,
    placeHolder,
    ignoreFocusOut: true,
  });
}
