import { writeAside } from './output';

/** Without a terminal each report stays in a log, so there are ten at most, and none for a short run. */
const LOGGED_STEPS = 10;
const LONG_RUN = 50;
const LONG_RUN_SECONDS = 2;

/** On standard error, which keeps standard output for the result. */
export function showProgress(done: number, total: number): void {
  const { isatty } = process.getBuiltinModule('node:tty');
  const stepOf = (count: number): number => Math.floor((LOGGED_STEPS * count) / total);
  const isLong = total >= LONG_RUN || process.uptime() > LONG_RUN_SECONDS;
  if (isatty(2)) writeAside(done < total ? `\r${done} of ${total}` : '\r\x1b[K');
  else if (isLong && done > 0 && stepOf(done) > stepOf(done - 1)) writeAside(`${done} of ${total}\n`);
}
