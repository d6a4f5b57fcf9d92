/** Commands on what `check` finds, and the quick fixes for the ledger's findings. */
import * as vscode from 'vscode';
import type { Feature, QuickFix } from '../../platform/feature';
import { findingsSlice } from '../../platform/findings';
import type { Project } from '../../platform/project';
import { saveIfDirty } from '../../ui/files';
import { notify, showProblems } from '../../ui/messages';
import { report } from '../../ui/outcome';
import { withProgress } from '../../ui/progress';
import { archiving, offeringRemedies } from '../current/remedies';
import type { manifest } from './manifest';

const { l10n } = vscode;
const REPAIRS_NAMED = 3;

async function check(project: Project): Promise<void> {
  const findings = await withProgress(project.load(findingsSlice), l10n.t('Checking…'));
  if (findings.length === 0) notify(l10n.t('No problems found.'));
  else await showProblems();
}

async function repair(project: Project): Promise<void> {
  const fixable = project.snapshot.get(findingsSlice)?.filter((finding) => finding.fixable) ?? [];
  await saveIfDirty(...fixable.map(({ path }) => project.uri(path)));
  const offersTracks =
    fixable.some(({ code }) => code.startsWith('merge-')) && !project.places?.config.tracks;
  const write = async (allowSecrets: boolean): Promise<void> => {
    const { fixed, findings } = await project.call(
      'check',
      { fix: true, allowSecrets },
      { progress: l10n.t('Repairing…') },
    );
    const summary = l10n.t('Repairs made: {0}. Problems left: {1}.', fixed.length, findings.length);
    // A repair can move text, as when it archives the other side of a merge, so say what it did.
    report([summary, ...fixed.slice(0, REPAIRS_NAMED)].join(' '), {
      ...(offersTracks && {
        [l10n.t('Give Each Branch Its Own Ledger')]: () => project.run('handoff.useTracks'),
      }),
      ...(findings.length > 0 && { [l10n.t('Show Problems')]: showProblems }),
    });
  };
  await offeringRemedies(project, write, archiving());
}

const accept: QuickFix = ({ subject }, project) =>
  subject ? [project.command('handoff.accept', subject, l10n.t('Accept as It Is'))] : [];

export const problems: Feature<typeof manifest> = {
  slices: [findingsSlice],
  commands: {
    'handoff.check': check,
    'handoff.repair': repair,
    'handoff.recover': async (project, subject: string) => {
      await project.call('recover', { subject }, { progress: l10n.t('Looking through git…') });
      report(l10n.t('Recovered {0}.', subject));
    },
    'handoff.accept': (project, subject: string) => project.call('accept', { subject }),
  },
  quickFixes: {
    'handoff-too-long': (_, project) => [
      project.command('handoff.closeTask', undefined, l10n.t('Close Task')),
    ],

    'duplicate-id': accept,
    'stray-text': accept,
  },
};
