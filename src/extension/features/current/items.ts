/** Small changes to the handoff, made from the Current view. */
import * as vscode from 'vscode';
import { STEP_CHARACTERS } from '../../../core/handoff/limits';
import type { InputOf } from '../../../operations';
import type { Project } from '../../platform/project';
import { changedMeanwhile, saveIfDirty } from '../../ui/files';
import { ask } from '../../ui/questions';
import { ownStatus } from './close';
import { offeringRemedies } from './remedies';
import { statusSlice } from './status';

const { l10n } = vscode;

export async function readyToWrite(project: Project): Promise<void> {
  await saveIfDirty(project.uri((await ownStatus(project)).path));
}

type Field = 'nextAction' | 'updated';

/** What the user saw in the field that they replace. */
type Seen = readonly [field: Field, value: string | null];

/** An agent may write while a question is open, and the view may be behind an unsaved edit. */
async function assertStill(project: Project, [field, seen]: Seen): Promise<void> {
  const present = (await project.load(statusSlice))[field];
  if (present !== null && present !== seen) throw changedMeanwhile(present);
}

async function update(project: Project, change: InputOf<'update'>, seen?: Seen): Promise<void> {
  await offeringRemedies(project, async (allowSecrets) => {
    await readyToWrite(project);
    if (seen) await assertStill(project, seen);
    await project.call('update', { ...change, allowSecrets });
  });
}

async function confirmDate(project: Project, date: string, seen: string | null): Promise<void> {
  await readyToWrite(project);
  await assertStill(project, ['updated', seen]);
  await project.call('touch', { date });
}

export async function confirmGuess(project: Project, field: Field): Promise<void> {
  const shown = project.snapshot.get(statusSlice)?.[field];
  if (!shown) return;
  await (field === 'updated'
    ? confirmDate(project, shown, shown)
    : update(project, { next: shown }, [field, shown]));
}

export async function setDate(project: Project): Promise<void> {
  const { updated } = await project.load(statusSlice);
  const prompt = l10n.t('On which day was the handoff written? (YYYY-MM-DD)');
  await confirmDate(
    project,
    await ask({ title: l10n.t('Set Date…'), prompt, value: updated?.slice(0, 10) }),
    updated,
  );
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
  await saveIfDirty(project.uri((await project.load(statusSlice)).path));
  const { nextAction } = await project.load(statusSlice);
  const next = await ask({ ...question, value: nextAction ?? '', limit: STEP_CHARACTERS });
  await update(project, { next }, ['nextAction', nextAction]);
}
