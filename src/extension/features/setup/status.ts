import type { OutputOf } from '../../../operations';
import { slice } from '../../platform/snapshot';

export type Agent = OutputOf<'setup status'>['clients'][number];

export const setupSlice = slice({
  load: (call) => call('setup status', {}),
  watch: ({ config }, data) => [
    ...['.', config.ledgerDir].map((folder) => ({ folder, names: /^handoff\.md$/i })),
    ...(data?.clients.flatMap(({ files }) => files) ?? []),
    ...(data?.watched ?? []),
  ],
  contextKeys: ({ clients, briefed }) => ({
    'handoff.agentReady': clients.some(({ hasHooks }) => hasHooks),
    'handoff.agentBriefed': briefed !== null,
  }),
});
