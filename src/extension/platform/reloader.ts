/** Runs one load at a time. Requests that arrive meanwhile share a single further load. */
export class Reloader {
  private running: Promise<void> = Promise.resolve();
  private queued: Promise<void> | undefined;

  constructor(
    private readonly load: () => Promise<void>,
    /** The pause after a load that took `milliseconds`. */
    private readonly restAfter: (milliseconds: number) => number = () => 0,
  ) {}

  /** Resolves when a load that began after this call has ended. */
  request(): Promise<void> {
    this.queued ??= this.running.then(() => {
      this.queued = undefined;
      const start = Date.now();
      const loading = this.load();
      const rest = (): Promise<void> =>
        new Promise((done) => setTimeout(done, this.restAfter(Date.now() - start)));
      this.running = loading.then(rest, rest);
      return loading;
    });
    return this.queued;
  }
}
