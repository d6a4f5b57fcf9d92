import { oneLine } from '../../base/text';
import { contain } from './body';
import { headingLevel, type Draft, type DraftSection } from './draft';
import { MESSAGE_TAG, placeholder, sectionTemplate, TEMPLATES } from './templates';

interface RenderOptions {
  /** Puts a hint in each blank section, for a skeleton that someone will fill in. */
  hints?: boolean;
}

/** The Markdown of a draft. Whatever its sections hold, reading it back gives the same sections. */
export function renderDraft(draft: Draft, { hints = false }: RenderOptions = {}): string {
  if (draft.kind === 'text') return draft.preamble.trim() && draft.preamble.replace(/\n?$/, '\n');
  const isLabelled = TEMPLATES[draft.kind].layout === 'labels';
  const gap = isLabelled ? '\n' : '\n\n';
  const parts: string[] = [];
  let last = renderHead(draft, isLabelled);
  let isAsWritten = draft.written !== undefined;
  for (const section of draft.sections) {
    const template = sectionTemplate(draft.kind, section.id);
    const body = section.body.trim()
      ? section.body
      : hints && template
        ? placeholder(template, draft.language)
        : '';
    if (body === '' && template?.needs === 'optional' && !section.written) continue;
    const needsGap = last !== '' && !(isAsWritten && section.written && last.endsWith('\n'));
    parts.push(needsGap ? last.trimEnd() + gap : last);
    const name = template?.heading[draft.language] ?? '';
    last = isLabelled
      ? renderLabelled(section, name, body)
      : renderHeaded(section, name, body, headingLevel(draft));
    isAsWritten = section.written !== undefined;
  }
  return parts.join('') + (isAsWritten ? last : `${last.trimEnd()}\n`);
}

/** `body` between the blank lines that it had. One that was blank, or is now, gets the usual spacing. */
function spaced(body: string, written: { before: string; after: string } | undefined, usual: string): string {
  if (body === '') return written?.after ?? '';
  return written?.before ? written.before + body + written.after : `${usual}${body}\n\n`;
}

function renderHead(draft: Draft, isLabelled: boolean): string {
  const title = oneLine(draft.title);
  const titleLine = isLabelled ? `${MESSAGE_TAG} ${title}`.trimEnd() : title && `# ${title}`;
  const preamble = contain(draft.preamble, headingLevel(draft));
  const safe = isLabelled ? indented(preamble) : preamble;
  const rest = spaced(safe, draft.written, isLabelled ? '\n' : '\n\n');
  return (draft.written?.lead ?? '') + (titleLine ? titleLine + rest : rest.replace(/^\n+/, ''));
}

function renderHeaded({ written }: DraftSection, name: string, body: string, level: number): string {
  return (written?.heading ?? `${'#'.repeat(level)} ${name}`) + spaced(contain(body, level), written, '\n\n');
}

/** Only a label at the margin starts a section, so indented text cannot fake one. */
function indented(text: string): string {
  // Text that is indented already stays, since a fence that is moved too far is none.
  return /^(?! {2}|$)/m.test(text) ? contain(text.replace(/(^|\n)(?=[^\n])/g, '$1  '), 0) : text;
}

function renderLabelled({ written }: DraftSection, name: string, body: string): string {
  const label = written?.heading ?? `${name}:`;
  const value = body.trim();
  const isBlock = /[\r\n]/.test(value) || /^[-*] /.test(value);
  const rest = isBlock ? `\n${indented(contain(body, 2))}` : value && ` ${value}`;
  return label + rest + (written?.after ?? '');
}
