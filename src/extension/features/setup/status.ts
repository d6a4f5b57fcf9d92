import type { OutputOf } from '../../../operations';
import { slice } from '../../platform/snapshot';

export type Agent = OutputOf<'setup status'>['clients'][number];

export const setupSlice = slice({
  load: (call) => call('setup status', {}),
  watch: ({ config, privateRoot }, data) => [
    ...['.', config.ledgerDir].map((folder) => ({ folder, names: /^handoff\.md$/i })),
    ...(data?.clients.flatMap(({ files }) => files) ?? []),
    ...(privateRoot ? [privateRoot] : []),
    ...(data?.watched ?? []),
  ],
  contextKeys: ({ clients, briefed, hasHandoff }) => ({
    'handoff.agentReady': clients.some(({ hasHooks }) => hasHooks),
    // Not `handoff.hasHandoff`, which a private ledger has before its first write.
    'handoff.handoffWritten': hasHandoff,
    'handoff.agentBriefed': briefed !== null,
  }),
});
