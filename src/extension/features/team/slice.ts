import type { OutputOf } from '../../../operations';
import { slice } from '../../platform/snapshot';

export type TeamView = OutputOf<'team view'>;

export const teamSlice = slice<TeamView>({
  load: (call) => call('team view', {}),
  watch: ({ config }, data) => [
    config.planFile,
    ...(data ? [{ folder: data.stateFolder, names: /^(?:claims|log)\.md$/ }] : []),
    ...(data?.board ? [data.board.plan] : []),
  ],
  // Leases lapse and agents change the code, and neither touches a watched file.
  everySeconds: 15,
  contextKeys: ({ board, claims }) => ({
    'handoff.hasPlan': board !== null,
    'handoff.hasClaims': claims.length > 0,
  }),
});
