import { join } from 'node:path';
import { slice } from '../../platform/snapshot';

/** Transcripts grow all the time, so what is watched is the clients' notes of who is running and who is busy. */
export const overview = slice({
  load: (call) => call('sessions overview', {}),
  watch: ({ sessionNotes, homes }) => [
    ...sessionNotes,
    { folder: join(homes.product, 'sessions'), names: /\.json$/ },
  ],
  contextKeys: ({ total }) => ({ 'handoff.hasSessions': total > 0 }),
  slow: true,
  everySeconds: 20,
});
