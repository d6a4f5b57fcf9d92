import * as vscode from 'vscode';
import { oneLine, slugify, truncate } from '../../../core/base/text';
import { sectionText, topicOf, type Draft } from '../../../core/handoff/briefs/draft';
import type { Kind } from '../../../core/handoff/briefs/templates';
import { plainText } from '../../../core/markdown/inline';

export function kindName(kind: Kind): string {
  return {
    brief: vscode.l10n.t('Agent brief'),
    session: vscode.l10n.t('Session handoff'),
    message: vscode.l10n.t('Message'),
    text: vscode.l10n.t('Prepared text'),
  }[kind];
}

/** Its topic, or else its first words. Empty for a blank draft. */
function subjectOf(draft: Draft): string {
  const texts = [sectionText(draft, 'context'), ...draft.sections.map(({ body }) => body), draft.preamble];
  const [first = ''] = texts.join('\n').trim().split('\n', 1);
  const words = plainText(first.slice(0, 400).replace(/^(?:[#>*+-]+ |\d+[.)] |\[[ x]\] )+/, ''));
  return truncate(oneLine(topicOf(draft)) || words, 80);
}

export const draftName = (draft: Draft): string => subjectOf(draft) || kindName(draft.kind);

export const slugOf = (draft: Draft): string => slugify(subjectOf(draft), 40) || draft.kind;

export function tabTitle(draft: Draft): string {
  return [kindName(draft.kind), truncate(oneLine(topicOf(draft)), 30)].filter(Boolean).join(': ');
}
