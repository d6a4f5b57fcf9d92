/** Starting the ledger and closing a task. */
import * as vscode from 'vscode';
import { toHandoffError } from '../../../core/base/errors';
import type { Status } from '../../../core/flows/status';
import type { InputOf } from '../../../operations';
import type { Project } from '../../platform/project';
import { chooseFile } from '../../ui/adopt';
import { fileExists, openFile, saveIfDirty } from '../../ui/files';
import { describeCause, notify, warn } from '../../ui/messages';
import { ask } from '../../ui/questions';
import { askHowToStart } from '../tracks/offer';
import { statusSlice } from './status';

const { l10n } = vscode;

export async function startLedger(project: Project, dir?: string): Promise<void> {
  const spoken = (['zh', 'ko'] as const).find((language) => vscode.env.language.startsWith(language));
  const lang = project.places?.config.language === 'en' ? spoken : undefined;
  const mayBePrivate = !project.snapshot.get(statusSlice)?.revision;
  const choices = dir === undefined ? await askHowToStart(project, mayBePrivate) : {};
  await offeringRemedies(project, async () => {
    const { path } = await project.call('init', { lang, dir, ...choices });
    await openFile(project.uri(path));
  });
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
    notify(l10n.t('This project has no HANDOFF.md yet.'), {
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
  await offeringRemedies(project, async (allowSecrets) => {
    await saveIfDirty(project.uri(path));
    const { anchor, warnings } = await project.call(
      'close',
      { ...request, allowSecrets },
      { progress: l10n.t('Closing the task…') },
    );
    notify([l10n.t('Task closed as {0}.', anchor), ...warnings].join(' '), {
      [l10n.t('Open Entry')]: () => project.run('handoff.openEntry', anchor),
      [l10n.t('Open HANDOFF.md')]: () => openFile(project.uri(path)),
    });
  });
}

function askStep(step: number, prompt: string, value: string): Promise<string> {
  return ask({ title: `${l10n.t('Close Task')} (${step}/2)`, prompt, value, mayBeBlank: true });
}

/** Runs a write to the archive. Its two refusals that a person can overcome get buttons instead of flags. */
export async function offeringRemedies(
  project: Project,
  write: (allowSecrets: boolean) => Promise<void>,
  remedies = {
    secretWarning: l10n.t('Archiving is permanent, so nothing was changed.'),
    anyway: l10n.t('Archive Anyway'),
    elsewhere: () => startElsewhere(project),
  },
): Promise<void> {
  try {
    await write(false);
  } catch (error) {
    const refusal = toHandoffError(error);
    const { code, location } = refusal;
    const message = describeCause(refusal);
    if (code === 'foreign-file') {
      warn(message, { [l10n.t('Use Another Folder…')]: remedies.elsewhere });
    } else if (code === 'secret') {
      // A title, or the other side of a merge, is no file that could be opened.
      const isInFile = location !== undefined && (await fileExists(project.uri(location.path)));
      warn(`${message} ${remedies.secretWarning}`, {
        ...(isInFile && {
          [l10n.t('Go to Line')]: () => openFile(project.uri(location.path), location.line),
        }),
        [remedies.anyway]: () => write(true),
      });
    } else {
      throw error;
    }
  }
}

export async function startElsewhere(project: Project): Promise<void> {
  const dir = await vscode.window.showInputBox({
    prompt: l10n.t('Folder for the ledger, within the project'),
    value: 'docs/handoff',
  });
  if (dir?.trim()) await startLedger(project, dir.trim());
}
