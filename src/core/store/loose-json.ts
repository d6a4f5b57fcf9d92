import type * as Jsonc from 'jsonc-parser';
import { isRecord } from '../base/json';

/** As much of a JSON object as can be read past comments and mistakes. */
export function parseLoosely(text: string): Record<string, unknown> {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- read on demand, by callers that cannot wait
  const parsed: unknown = (require('jsonc-parser') as typeof Jsonc).parse(text);
  return isRecord(parsed) ? parsed : {};
}
