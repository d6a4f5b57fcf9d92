/** Small changes to the handoff, made from the Current view. */
import * as vscode from 'vscode';
import { STEP_CHARACTERS } from '../../../core/handoff/limits';
import type { InputOf } from '../../../operations';
import type { Project } from '../../platform/project';
import { saveIfDirty } from '../../ui/files';
import { ask } from '../../ui/questions';
import { offeringRemedies, ownStatus } from './close';
import { statusSlice } from './status';

const { l10n } = vscode;

export async function readyToWrite(project: Project): Promise<void> {
  await saveIfDirty(project.uri((await ownStatus(project)).path));
}

async function update(project: Project, change: InputOf<'update'>): Promise<void> {
  await offeringRemedies(project, async (allowSecrets) => {
    await readyToWrite(project);
    await project.call('update', { ...change, allowSecrets });
  });
}

async function confirmDate(project: Project, date: string): Promise<void> {
  await readyToWrite(project);
  await project.call('touch', { date });
}

export async function confirmGuess(project: Project, what: 'nextAction' | 'updated'): Promise<void> {
  const shown = project.snapshot.get(statusSlice)?.[what];
  if (shown) await (what === 'updated' ? confirmDate(project, shown) : update(project, { next: shown }));
}

export async function setDate(project: Project): Promise<void> {
  const value = project.snapshot.get(statusSlice)?.updated?.slice(0, 10);
  const prompt = l10n.t('On which day was the handoff written? (YYYY-MM-DD)');
  await confirmDate(project, await ask({ title: l10n.t('Set Date…'), prompt, value }));
}

export async function addItem(project: Project): Promise<void> {
  const question = { title: l10n.t('Add Open Item…'), prompt: l10n.t('What is still to do?') };
  await update(project, { add: [await ask({ ...question, limit: STEP_CHARACTERS })] });
}

export async function setNextAction(project: Project): Promise<void> {
  const question = {
    title: l10n.t('Set Next Action…'),
    prompt: l10n.t('Say what the next reader does first.'),
  };
  const value = project.snapshot.get(statusSlice)?.nextAction ?? '';
  await update(project, { next: await ask({ ...question, value, limit: STEP_CHARACTERS }) });
}
