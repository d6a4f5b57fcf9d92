/** Small changes to the handoff, made from the Current view. */
import * as vscode from 'vscode';
import { STEP_CHARACTERS } from '../../../core/handoff/limits';
import type { InputOf } from '../../../operations';
import type { Project } from '../../platform/project';
import { saveIfDirty } from '../../ui/files';
import { ask } from '../../ui/questions';
import { offeringRemedies } from './close';
import { statusSlice } from './status';

const { l10n } = vscode;

async function update(project: Project, change: InputOf<'update'>): Promise<void> {
  await offeringRemedies(project, async (allowSecrets) => {
    await saveIfDirty(project.uri((await project.load(statusSlice)).path));
    await project.call('update', { ...change, allowSecrets });
  });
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
