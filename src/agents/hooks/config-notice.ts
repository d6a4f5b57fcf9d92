/** Hooks go on past a mistake in the project's config, and say so. */
import type { Context } from '../../core/base/context';
import { hashedName } from '../../core/base/digest';
import { oneLine, truncate, visible } from '../../core/base/text';
import { readJournal } from '../../core/sessions/journal';
import type { HookCall } from './call';
import { noteTold, toldIn } from './told';

export function describeConfigTrouble({ configTrouble }: Context): string {
  if (!configTrouble) return '';
  // The parser's message quotes the file.
  const cause = truncate(visible(oneLine(configTrouble.message)), 300);
  return `Session Handoff: ${cause} Its hooks go on with defaults where needed; its commands and tools refuse until the file is corrected. Tell the user.`;
}

/** At each start, and otherwise once for each mistake. */
export function configNotice(call: HookCall, isStart: boolean): string {
  const notice = describeConfigTrouble(call.context);
  if (!notice) return '';
  const subject = `config ${hashedName(notice)}`;
  if (!isStart && toldIn(readJournal(call.context, call.sessionId)).includes(subject)) return '';
  noteTold(call, [subject]);
  return notice;
}
