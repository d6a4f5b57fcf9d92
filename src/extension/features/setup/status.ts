import { slice } from '../../platform/snapshot';

export const setupSlice = slice({
  load: (call) => call('setup status', {}),
  watch: ({ config }, data) => [
    ...['.', config.ledgerDir].map((folder) => ({ folder, names: /^handoff\.md$/i })),
    ...(data?.clients.flatMap(({ files }) => files) ?? []),
    ...(data?.watched ?? []),
  ],
  contextKeys: ({ clients }) => ({ 'handoff.agentReady': clients.some(({ hasHooks }) => hasHooks) }),
});
