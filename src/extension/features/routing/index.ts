import * as vscode from 'vscode';
import { QUESTIONS, type Answers } from '../../../core/routing/route';
import type { Feature } from '../../platform/feature';
import type { Project } from '../../platform/project';
import type { manifest } from './manifest';
import { questions } from './questions';
import { showVerdict } from './verdict';

const { t } = vscode.l10n;

async function pick<Item extends vscode.QuickPickItem>(
  items: Item[],
  title: string,
  placeHolder: string,
): Promise<Item> {
  const item = await vscode.window.showQuickPick(items, { title, placeHolder, ignoreFocusOut: true });
  if (!item) throw new vscode.CancellationError();
  return item;
}

async function ask(key: keyof Answers): Promise<Partial<Answers>> {
  const { name, prompt, options } = questions()[key];
  return { [key]: (await pick(options, `${t('Route Task')}: ${name}`, prompt)).value };
}

async function startingAnswers(project: Project): Promise<Partial<Answers>> {
  const fromPlan = await project.call('route prefill', {});
  if (fromPlan.files === undefined) return {};
  const sources = [
    {
      label: t('The work in the team plan'),
      description: t('fills in what the plan tells'),
      answers: fromPlan,
    },
    { label: t('Another task'), answers: {} },
  ];
  return (await pick(sources, t('Route Task'), t('What do you want to route?'))).answers;
}

async function routeTask(project: Project): Promise<void> {
  const answers = await startingAnswers(project);
  for (const key of QUESTIONS) if (answers[key] === undefined) Object.assign(answers, await ask(key));
  for (;;) {
    const result = await project.call('route', answers);
    // The sixth question matters only once a team leads.
    const isUndecided = result.basis === 'no-coordination' && answers.coordination === undefined;
    const { command, question } = isUndecided
      ? { command: undefined, question: 'coordination' as const }
      : ((await showVerdict(result)) ?? {});
    if (command) await project.run(command.id, command.value);
    if (!question) return;
    Object.assign(answers, await ask(question));
  }
}

export const routing: Feature<typeof manifest> = { commands: { 'handoff.routeTask': routeTask } };
