/** A worker thread: the core's synchronous I/O runs here, so it never blocks the extension host. */
import { parentPort } from 'node:worker_threads';
import { createContext } from '../../agents/host';
import { HandoffError, toHandoffError } from '../../core/base/errors';
import { say } from '../../core/base/phrase';
import type { HostContext } from '../../core/clients/client';
import { findRepository } from '../../core/git/repository';
import { atWorkFolder } from '../../core/sessions/at-work';
import { quietly } from '../../core/store/kept';
import { locateLedger } from '../../core/tracks/locate';
import { trackSources } from '../../core/tracks/watched';
import { operations } from '../../operations';
import { execute } from '../../operations/operation';
import type { OnProgress, Request, Results, WorkerMessage } from './protocol';
import { Watcher } from './watcher';

const send = (message: WorkerMessage): void => parentPort?.postMessage(message);
const watcher = new Watcher((change) => send({ type: 'change', ...change }));

function contextFor(folder: string, trusted: boolean): HostContext {
  return createContext({ cwd: folder, env: process.env, actor: { surface: 'editor' }, trusted });
}

async function answer(request: Request, progress: OnProgress): Promise<Results[keyof Results]> {
  switch (request.type) {
    case 'call': {
      const definition = operations.find(({ name }) => name === request.name);
      if (!definition)
        throw new HandoffError(
          'usage',
          say('no-such-operation', 'No operation is named {name}.', { name: request.name }),
        );
      const context = { ...contextFor(request.root, request.trusted), progress };
      const { output } = await execute(definition, context, request.input);
      const onlyRead =
        definition.effect === 'read' || definition.onlyReads?.(definition.input.parse(request.input));
      return { output, wrote: !onlyRead };
    }
    case 'places': {
      const context = await locateLedger(contextFor(request.root, request.trusted));
      const { root, cwd: opened, privateRoot, config, homes, clients, tracks } = context;
      return {
        ...{ root, opened, privateRoot, config, homes, repository: findRepository(root) },
        sessionNotes: clients.flatMap(({ sessions }) => sessions?.watched?.(context) ?? []),
        trackSources: trackSources(context),
        atWorkFolder: tracks && quietly(() => atWorkFolder(context)),
      };
    }
    case 'watch':
      await watcher.set(request.key, request.targets);
      return undefined;
  }
}

/** Each report redraws a notification, so there is one for each percent at most. */
function progressOf(id: number): OnProgress {
  let reported: number | undefined;
  return (done, total) => {
    const percent = Math.floor((100 * done) / total);
    if (percent !== reported) send({ type: 'progress', id, done, total });
    reported = percent;
  };
}

parentPort?.on('message', ({ id, request }: { id: number; request: Request }) => {
  answer(request, progressOf(id))
    .then((result) => send({ type: 'result', id, result }))
    .catch((thrown: unknown) => {
      const { code, reason, remedy, location } = toHandoffError(thrown);
      send({ type: 'error', id, error: { code, reason, remedy, location } });
    });
});
