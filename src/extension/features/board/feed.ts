import { isDeepStrictEqual } from 'node:util';
import { toHandoffError } from '../../../core/base/errors';
import type { ToPage } from '../../../protocol/board';
import { Reloader } from '../../platform/reloader';
import type { Thread } from '../../platform/thread';
import { describeError } from '../../ui/messages';

export interface Reading {
  /** Undefined while nothing is asked for. */
  message?: ToPage;
  sources: string[];
}

interface Outlet {
  thread: Thread;
  isShown: () => boolean;
  post: (message: ToPage) => void;
}

/** Keeps one part of the page current while the page is shown. Out of sight it reads and watches nothing. */
export class Feed {
  private readonly reloader = new Reloader(() => this.load());
  private sent: ToPage | undefined;
  private watched: string[] = [];

  constructor(
    readonly key: string,
    private readonly outlet: Outlet,
    private readonly read: () => Promise<Reading>,
    private readonly failure: (text: string) => ToPage,
  ) {}

  reload(): Promise<void> {
    return this.reloader.request();
  }

  /** For a page that has nothing yet. */
  restart(): void {
    this.sent = undefined;
    void this.reload();
  }

  private async load(): Promise<void> {
    try {
      const { message, sources }: Reading = this.outlet.isShown() ? await this.read() : { sources: [] };
      if (message) this.send(message);
      if (isDeepStrictEqual(sources, this.watched)) return;
      await this.outlet.thread.request({ type: 'watch', key: this.key, targets: sources });
      this.watched = sources;
      // One of them may have changed before it was watched.
      if (sources.length > 0) void this.reload();
    } catch (error) {
      // A thread that has ended took its watches along.
      this.watched = [];
      this.send(this.failure(describeError(toHandoffError(error))));
    }
  }

  private send(message: ToPage): void {
    if (!isDeepStrictEqual(message, this.sent)) this.outlet.post((this.sent = message));
  }
}
