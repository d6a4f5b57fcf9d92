import { is } from '../../lexicon/match';
import { withoutComments } from '../../markdown/comments';
import { fold } from '../../base/text';
import { scanBody } from './body';
import { sectionText, type Draft } from './draft';
import { TEMPLATES, type SectionTemplate } from './templates';

const PLACEHOLDER =
  /\[[^[\]\n]{0,300}\](?!\()|<(?![a-z]{2,20}:\/\/)[^<>\n]{0,300}>|\{\{?[^{}\n]{0,300}\}\}?|【[^【】\n]{0,300}】|&(?:nbsp|#\d{1,6});/g;
const LEADING_LABEL = /^[^:：\n]{1,40}[:：](?!\/)/;

const wordsOf = (text: string): string =>
  fold(text)
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();

/** What each line says once its scaffolding is gone: sub-headings, table headers, labels and placeholders. */
function statements(body: string): string[] {
  const lines = scanBody(withoutComments(body));
  const said = lines.map(({ kind, text }, index) => {
    if (kind === 'code') return text && 'code';
    const isHeader = kind === 'table' && /^[|: -]+$/.test(lines[index + 1]?.text ?? '');
    if (kind === 'fence' || kind === 'heading' || isHeader) return '';
    const line = text.slice(0, 2000).replace(PLACEHOLDER, '');
    const value = wordsOf(line.replace(LEADING_LABEL, '').replace(/\b(?:why|reason)\W{0,2}:/gi, ''));
    return value === '' || is('toFill', value) ? '' : wordsOf(line);
  });
  return said.filter(Boolean);
}

/** A blank or an untouched placeholder fills nothing, and "None" fills only a section that may have nothing to say. */
export function isFilled(body: string, needs: SectionTemplate['needs'] = 'content'): boolean {
  return statements(body).some((words) => needs !== 'content' || !is('nothing', words));
}

/** The required sections that are not filled, in the template's order. */
export function missingSections(draft: Draft): SectionTemplate[] {
  return TEMPLATES[draft.kind].sections.filter(
    ({ id, needs }) => needs !== 'optional' && !isFilled(sectionText(draft, id), needs),
  );
}
