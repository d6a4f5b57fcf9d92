/** The refusals of a write that a person can overcome with a button. */
import * as vscode from 'vscode';
import { HandoffError, toHandoffError } from '../../../core/base/errors';
import { say } from '../../../core/base/phrase';
import type { Project } from '../../platform/project';
import type { Ways } from '../../ui/messages';
import { reportFolder } from '../../ui/outcome';
import { showRefusal } from '../../ui/questions';
import { statusSlice } from './status';

const { l10n } = vscode;

export const archiving = (): Ways => ({ titles: { '--allow-secrets': l10n.t('Archive Anyway') } });

/**
 * Runs `write`, and offers to run it again with a likely secret allowed. That button may be clicked much later, so it
 * allows only the secrets that its message named, in the ledger that was meant.
 */
export async function offeringRemedies(
  project: Project,
  write: (allowSecrets: boolean) => Promise<void>,
  ways: Ways = {},
): Promise<void> {
  const ledger = async (): Promise<string> => (await project.load(statusSlice)).path;

  async function offering(work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      const { code, message } = toHandoffError(error);
      const meant = code === 'secret' ? await ledger() : undefined;
      const allow = (): Promise<void> => offering(() => writeAnyway(message, meant));
      showRefusal(error, project, { ...ways, offers: { ...ways.offers, '--allow-secrets': allow } });
    }
  }

  async function writeAnyway(named: string, meant: string | undefined): Promise<void> {
    if ((await ledger()) !== meant)
      throw new HandoffError(
        'conflict',
        say('other-ledger-now', 'Another branch or ledger is in use now. Nothing was changed.'),
      );
    await write(false).catch((error: unknown) => {
      if (toHandoffError(error).message !== named) throw error;
      return write(true);
    });
    reportFolder();
  }

  await offering(() => write(false));
}
