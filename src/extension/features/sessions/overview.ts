import { join } from 'node:path';
import { slice } from '../../platform/snapshot';

/** Transcripts grow all the time, so what is watched is the clients' notes of who is running and who is busy. */
export const overview = slice({
  load: (call) => call('sessions overview', {}),
  watch: ({ clientHomes, homes }) => [
    { folder: join(clientHomes.claude, 'sessions'), names: /\.json$/ },
    join(clientHomes.codex, 'thread-writer-locks'),
    { folder: join(homes.product, 'sessions'), names: /\.json$/ },
  ],
  contextKeys: ({ total }) => ({ 'handoff.hasSessions': total > 0 }),
  slow: true,
  everySeconds: 20,
});
