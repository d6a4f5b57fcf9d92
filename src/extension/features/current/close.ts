/** Starting the ledger and closing a task. */
import * as vscode from 'vscode';
import type { Status } from '../../../core/flows/status';
import type { InputOf } from '../../../operations';
import type { Project } from '../../platform/project';
import { chooseFile } from '../../ui/adopt';
import { openFile, saveIfDirty } from '../../ui/files';
import { describeFinding, warn } from '../../ui/messages';
import { report } from '../../ui/outcome';
import { ask } from '../../ui/questions';
import { askHowToStart } from '../tracks/offer';
import { archiving, offeringRemedies } from './remedies';
import { statusSlice } from './status';

const { l10n } = vscode;

export async function startLedger(project: Project, dir?: string): Promise<void> {
  const spoken = (['zh', 'ko'] as const).find((language) => vscode.env.language.startsWith(language));
  const lang = project.places?.config.language === 'en' ? spoken : undefined;
  const mayBePrivate = !project.snapshot.get(statusSlice)?.revision;
  const choices = dir === undefined ? await askHowToStart(project, mayBePrivate) : {};
  const { path } = await project.call('init', { lang, dir, ...choices });
  await openFile(project.uri(path));
}

/** A file that was only found must be adopted, or another chosen, before anything is written. */
export async function ownStatus(project: Project): Promise<Status> {
  const status = await project.load(statusSlice);
  if (status.found.length === 0) return status;
  await chooseFile(project, { role: 'handoff', paths: status.found });
  return project.load(statusSlice);
}

/** `clicked` is the file whose title button was used. */
export async function closeTask(project: Project, clicked?: unknown): Promise<void> {
  const { path, exists } = await ownStatus(project);
  if (clicked instanceof vscode.Uri && clicked.toString() !== project.uri(path).toString()) {
    warn(l10n.t("This file is not the project's handoff, which is {0}. To close it, open its folder.", path));
    return;
  }
  if (!exists) {
    report(l10n.t('This project has no HANDOFF.md yet.'), {
      [l10n.t('Start the Ledger')]: () => startLedger(project),
    });
    return;
  }
  await saveIfDirty(project.uri(path));
  const suggested = await project.call('close suggestion', {});
  const title = await askStep(1, l10n.t('Title of the state to archive'), suggested.title);
  const keywords = await askStep(
    2,
    l10n.t('Keywords to find it by, separated by commas'),
    suggested.keywords.join(', '),
  );

  const request: InputOf<'close'> = {
    title,
    keywords: keywords.split(/[,，、]/),
    ifRevision: suggested.revision,
  };
  const close = async (allowSecrets: boolean): Promise<void> => {
    await saveIfDirty(project.uri(path));
    const { anchor, cautions } = await project.call(
      'close',
      { ...request, allowSecrets },
      { progress: l10n.t('Closing the task…') },
    );
    report([l10n.t('Task closed as {0}.', anchor), ...cautions.map(describeFinding)].join(' '), {
      [l10n.t('Open Entry')]: () => project.run('handoff.openEntry', anchor),
      [l10n.t('Open HANDOFF.md')]: () => openFile(project.uri(path)),
    });
  };
  await offeringRemedies(project, close, archiving());
}

function askStep(step: number, prompt: string, value: string): Promise<string> {
  return ask({ title: `${l10n.t('Close Task')} (${step}/2)`, prompt, value, mayBeBlank: true });
}

export async function startElsewhere(project: Project): Promise<void> {
  await startLedger(project, await askForFolder(l10n.t('Start the Ledger')));
}

export const askForFolder = (title: string): Promise<string> =>
  ask({ title, prompt: l10n.t('Folder for the ledger, within the project'), value: 'docs/handoff' });
