/** One run of a command, as its questions and messages see it, however deep in the command they are. */
import { AsyncLocalStorage } from 'node:async_hooks';

/** What the user gave, by the question. */
export type Answers = ReadonlyMap<string, string>;

export interface Errand {
  /** The name of its folder, in a workspace of several. */
  readonly folder: string | undefined;
  /** Starts with those of the run that was refused. */
  readonly answers: Map<string, string>;
  /** Runs the command again, in the same folder and on the same row. */
  repeat(answers: Answers): Promise<unknown>;
  /** Something was written, and no message has said in which folder. */
  owesFolder: boolean;
}

const errands = new AsyncLocalStorage<Errand>();

export const currentErrand = (): Errand | undefined => errands.getStore();

export const runErrand = <Result>(errand: Errand, work: () => Result): Result => errands.run(errand, work);

export function noteWrite(): void {
  const errand = currentErrand();
  if (errand) errand.owesFolder = true;
}

/** `text`, after the name of the command's folder if there are several. */
export function inFolder(text: string): string {
  const errand = currentErrand();
  if (errand?.folder === undefined) return text;
  errand.owesFolder = false;
  return text ? `${errand.folder}: ${text}` : errand.folder;
}
