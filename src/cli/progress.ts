/** Without a terminal each report stays in a log, so there are few, and none for a short run. */
const LOGGED_EVERY_MS = 1000;

let lastLogged: number | undefined;

/** On standard error, which keeps standard output for the result. */
export function showProgress(done: number, total: number): void {
  if (process.stderr.isTTY)
    return void process.stderr.write(done < total ? `\r${done} of ${total}` : '\r\x1b[K');
  const now = Date.now();
  if (now - (lastLogged ??= now) < LOGGED_EVERY_MS) return;
  lastLogged = now;
  process.stderr.write(`${done} of ${total}\n`);
}
