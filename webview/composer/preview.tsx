import MarkdownIt from 'markdown-it';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Draft } from '../../src/core/handoff/briefs/draft';
import { t } from './locale';

/** HTML stays text, no image is fetched, and a link only shows where it leads. */
const markdown = new MarkdownIt({ html: false, breaks: true }).disable('image');
markdown.renderer.rules.link_open = (tokens, index) =>
  `<span class="link" title="${markdown.utils.escapeHtml(String(tokens[index]?.attrGet('href') ?? ''))}">`;
markdown.renderer.rules.link_close = () => '</span>';

export function Preview({ draft, text }: { draft: Draft; text: string }): VNode {
  // A message is delivered as plain text, and front matter is not Markdown.
  const verbatim = draft.kind === 'message' ? text : (draft.written?.lead ?? '');
  const html = useMemo(() => markdown.render(text.slice(verbatim.length)), [text, verbatim]);
  return (
    <section class="preview" aria-label={t('Preview')} tabIndex={0} lang={draft.language}>
      {verbatim.trim() && <pre>{verbatim}</pre>}
      <div dangerouslySetInnerHTML={{ __html: html }} />
    </section>
  );
}
