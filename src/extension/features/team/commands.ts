import * as vscode from 'vscode';
import type { BoardTask } from '../../../core/team/board';
import type { Project } from '../../platform/project';
import { openFile, saveIfDirty } from '../../ui/files';
import { confirm, describeFinding, notify, warn } from '../../ui/messages';
import { report } from '../../ui/outcome';
import { ask } from '../../ui/questions';
import { remedyButtons } from '../../ui/remedies';
import { plain } from '../../ui/text';
import { allTasks } from './rows';
import { teamSlice, type TeamView } from './slice';

const { t } = vscode.l10n;

type TaskHandler = (project: Project, title?: string) => Promise<void>;

export async function startTeam(project: Project): Promise<void> {
  const { plan, rules } = await project.call('team start', {});
  await openFile(project.uri(plan.path));
  if (!rules.created) return;
  report(t('The team rules are in {0}.', rules.path), {
    [t('Open')]: () => openFile(project.uri(rules.path)),
  });
}

async function currentView(project: Project): Promise<TeamView> {
  const plan = project.snapshot.get(teamSlice)?.board?.plan;
  if (plan) await saveIfDirty(project.uri(plan));
  return project.load(teamSlice);
}

async function pickTask(choices: { title: string; owner: string | null }[]): Promise<string | undefined> {
  if (choices.length === 0) {
    notify(t('No task is in the right state for that.'));
    return undefined;
  }
  const items = choices.map(({ title, owner }) => ({
    label: plain(title),
    description: plain(owner ?? ''),
    title,
  }));
  return (await vscode.window.showQuickPick(items, { placeHolder: t('Choose a task') }))?.title;
}

/** A handler for a task's row. From the palette it offers the tasks in one of `states`. */
function onTask(
  states: BoardTask['state'][],
  act: (project: Project, task: string) => Promise<unknown>,
): TaskHandler {
  return async (project, title) => {
    const { board } = await currentView(project);
    const task = title ?? (await pickTask(allTasks(board).filter(({ state }) => states.includes(state))));
    if (task !== undefined) await act(project, task);
  };
}

export const briefExecutor = onTask(['ready', 'claimed', 'waiting', 'stuck'], async (project, task) => {
  const { text } = await project.call('team brief', { task });
  await project.run('handoff.compose', { kind: 'text', text });
});

export const claimTask = onTask(['ready'], async (project, task) => {
  const as = await ask({
    title: task,
    prompt: t("Who takes this task? Hooks then refuse other agents' edits to its files."),
  });
  const { unenforced } = await project.call('team claim', { task, as });
  if (unenforced) warn(describeFinding(unenforced), remedyButtons(unenforced.remedy, project));
});

export const finishTask = onTask(['claimed', 'ready'], async (project, task) => {
  const { waveDone } = await project.call('team done', { task });
  if (waveDone)
    report(t('Every task of the wave is done.'), { [t('Run Gate')]: () => project.run('handoff.runGate') });
});

export const failAttempt = onTask(['claimed', 'ready'], async (project, task) => {
  const note = await ask({ title: task, prompt: t('What went wrong?') });
  if ((await project.call('team fail', { task, note })).stuck) {
    warn(t('"{0}" has failed three times and is now [STUCK].', task));
  }
});

export const reopenTask = onTask(['done', 'stuck'], (project, task) => project.call('team reopen', { task }));

export async function releaseClaim(project: Project, title?: string): Promise<void> {
  const { claims } = await project.load(teamSlice);
  const task = title ?? (await pickTask(claims.map(({ task, owner }) => ({ title: task, owner }))));
  if (task !== undefined) await project.call('team release', { task });
}

export async function notePreExisting(project: Project, task?: string): Promise<void> {
  const note = await ask({ title: t('Pre-existing bugs'), prompt: t('What is wrong, and where?') });
  await project.call('team note', { note, task });
}

export async function signOff(project: Project): Promise<void> {
  const { board } = await currentView(project);
  const as = await ask({
    title: t('Deploy'),
    prompt: t("Sign off with the lead's name"),
    value: board?.lead ?? 'lead',
  });
  await project.call('team signoff', { as });
}

export async function resetTeam(project: Project): Promise<void> {
  const detail = t('All claims end, and no task counts as done. The plan and the decisions stay.');
  if (await confirm(t("Reset the team's progress?"), t('Reset'), detail))
    await project.call('team reset', {});
}
