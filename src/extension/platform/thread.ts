import { Worker } from 'node:worker_threads';
import { HandoffError } from '../../core/base/errors';
import { say, type Value } from '../../core/base/phrase';
import { TRY_AGAIN } from '../../core/base/remedies';
import type { Change, OnProgress, Request, Results, WorkerMessage } from '../worker/protocol';

/** Separate threads, so that neither a long command nor a slow check holds up the views. */
export type Threads = Record<'views' | 'background' | 'commands', Thread>;

/** The host's end of a worker thread. It starts at the first request, and again after a crash. */
export class Thread {
  private worker: Worker | undefined;
  private lastId = 0;
  private readonly waiting = new Map<
    number,
    { resolve(result: unknown): void; reject(error: Error): void; onProgress: OnProgress | undefined }
  >();
  private lastSettled: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly script: string,
    private readonly onChange?: (change: Change) => void,
  ) {}

  request<Kind extends Request>(request: Kind, onProgress?: OnProgress): Promise<Results[Kind['type']]> {
    const id = ++this.lastId;
    const result = new Promise<Results[Kind['type']]>((resolve, reject) => {
      (this.worker ??= this.start()).postMessage({ id, request });
      this.waiting.set(id, { resolve, reject, onProgress });
    });
    this.lastSettled = Promise.allSettled([this.lastSettled, result]).then(() => undefined);
    return result;
  }

  /** Lets running requests finish first, since one of them may be writing. */
  async stop(): Promise<void> {
    await this.lastSettled;
    await this.worker?.terminate();
  }

  private start(): Worker {
    let cause: Value = say('worker-stopped', 'it was stopped');
    return new Worker(this.script)
      .on('message', (message: WorkerMessage) => this.receive(message))
      .on('error', (error) => (cause = error.message))
      .on('exit', () => {
        this.worker = undefined;
        const error = new HandoffError(
          'internal',
          say('worker-ended', 'The worker thread ended: {cause}.', { cause }),
          TRY_AGAIN,
        );
        for (const request of this.waiting.values()) request.reject(error);
        this.waiting.clear();
      });
  }

  private receive(message: WorkerMessage): void {
    if (message.type === 'change') return this.onChange?.(message);
    const request = this.waiting.get(message.id);
    if (message.type === 'progress') return request?.onProgress?.(message.done, message.total);
    this.waiting.delete(message.id);
    if (message.type === 'result') return request?.resolve(message.result);
    const { code, reason, remedy, location } = message.error;
    request?.reject(new HandoffError(code, reason, remedy, location));
  }
}
