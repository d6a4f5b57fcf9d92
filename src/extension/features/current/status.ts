import { join } from 'node:path';
import { l10n } from 'vscode';
import type { StaleReason } from '../../../core/flows/staleness';
import type { Status } from '../../../core/flows/status';
import type { GitTrouble } from '../../../core/git/trouble';
import { slice } from '../../platform/snapshot';
import { usualTargets } from '../../ui/adopt';
import { describeFinding } from '../../ui/messages';
import { ago } from '../../ui/text';

export const statusSlice = slice({
  load: (call) => call('status', {}),
  watch: ({ config, repository }, data?: Status) => [
    ...new Set(['HANDOFF.md', data?.path ?? 'HANDOFF.md']),
    { folder: config.ledgerDir, names: /^(handoff|archive|archive_index)\.md$/i },
    ...(data?.revision ? [] : usualTargets()),
    // Every commit and checkout touches one of these.
    ...(repository ? ['HEAD', 'logs/HEAD'].map((name) => join(repository.gitDir, name)) : []),
  ],
  // A handoff ages, and the project's other files are not watched.
  everySeconds: 60,
  contextKeys: ({ exists, hasLedger, track, privateFolder, hiddenPrivateFolder }) => ({
    'handoff.hasHandoff': exists || (track ?? privateFolder) !== null,
    'handoff.hasPrivateLedger': (privateFolder ?? hiddenPrivateFolder) !== null,
    'handoff.hasLedger': hasLedger,
  }),
});

export function describeAge({ writtenAt }: Status): string {
  return l10n.t('Last written {0}', ago(writtenAt ?? ''));
}

/** Why git could not be asked, in the editor's language. */
export function describeTrouble(trouble: GitTrouble): string {
  switch (trouble.code) {
    case 'missing':
      return l10n.t('Git was not found');
    case 'refused':
      return l10n.t('Git refuses this folder, since another user owns it (safe.directory)');
    case 'timeout':
      return l10n.t('Git timed out');
    case 'failed':
      return describeFinding(trouble);
  }
}

/** Why it is stale, in the editor's language. */
export function describeReason({ code, count, orMore, names }: StaleReason): string {
  const examples = `${names.join(', ')}${orMore || count > names.length ? ', …' : ''}`;
  switch (code) {
    case 'age':
      return l10n.t('Older than the limit in the project settings');
    case 'branch':
      return l10n.t('Written on {0}, but {1} is checked out', ...names);
    case 'commits':
      if (orMore) return l10n.t('{0} or more commits since', count);
      return count === 1 ? l10n.t('1 commit since') : l10n.t('{0} commits since', count);
    case 'changed-files':
      return l10n.t('Changed since: {0}', examples);
    case 'missing-paths':
      return l10n.t('Key paths gone: {0}', examples);
  }
}
