/** What a hit in a decision log is told about its decision. */
import type { Context } from '../base/context';
import { oneLine, truncate } from '../base/text';
import { decisionFiles, readDecisions, type Decision } from '../decisions/log';
import { openStampedCache } from '../project/cache';
import { stampOf } from '../store/cache';

export type Verdict = Pick<Decision, 'path' | 'line' | 'folder' | 'topic' | 'choice' | 'standing'>;

const CHOICE_CHARACTERS = 120;
/** Fewer logs are parsed in less time than a cache saves. */
const MIN_KEPT_LOGS = 10;

/** Any track's log may replace a decision, so all are read. */
export function readVerdicts(context: Context): Verdict[] {
  const read = (): Verdict[] =>
    readDecisions(context).map(({ path, line, folder, topic, choice, standing }) => ({
      path,
      line,
      folder,
      topic,
      choice: truncate(oneLine(choice), CHOICE_CHARACTERS),
      standing,
    }));
  const files = decisionFiles(context);
  if (files.length < MIN_KEPT_LOGS || !context.trusted) return read();
  const cache = openStampedCache<Verdict[]>(context, 'verdicts');
  const verdicts = cache.get(decisionFiles(context, true).join(), stampOf(files), read);
  cache.save();
  return verdicts;
}
