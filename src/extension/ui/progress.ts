import * as vscode from 'vscode';
import type { OnProgress } from '../worker/protocol';
import { plain } from './text';

const QUIET_WORK_MS = 400;

/** Shows progress only once `work` has proved slow: as a notification if it has a title, else in the status bar. */
export const withProgress = <Result>(work: Promise<Result>, title?: string): Promise<Result> =>
  withReportedProgress(() => work, title);

/** The same for work that may say how far it has come. */
export function withReportedProgress<Result>(
  start: (report: OnProgress) => Promise<Result>,
  title?: string,
): Promise<Result> {
  let bar: vscode.Progress<{ message: string; increment: number }> | undefined;
  let filled = 0;
  const work = start((done, total) => {
    if (!bar) return;
    const percent = (100 * done) / total;
    bar.report({ message: `${done} / ${total}`, increment: percent - filled });
    filled = percent;
  });
  const timer = setTimeout(() => {
    const options = title
      ? { location: vscode.ProgressLocation.Notification, title: plain(title) }
      : { location: vscode.ProgressLocation.Window, title: 'Handoff' };
    void vscode.window.withProgress(options, (shown) => {
      bar = shown;
      return Promise.allSettled([work]);
    });
  }, QUIET_WORK_MS);
  return work.finally(() => clearTimeout(timer));
}
