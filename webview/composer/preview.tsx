import MarkdownIt from 'markdown-it';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { headingLevel, type Draft } from '../../src/core/handoff/briefs/draft';
import { bringIntoView } from './focus';
import { t } from '../shared/locale';

/** HTML stays text, no image is fetched, and a link only shows where it leads. */
const markdown = new MarkdownIt({ html: false, breaks: true }).disable('image');
markdown.renderer.rules.link_open = (tokens, index) =>
  `<span class="link" title="${markdown.utils.escapeHtml(String(tokens[index]?.attrGet('href') ?? ''))}">`;
markdown.renderer.rules.link_close = () => '</span>';

const toHtml = (text: string): string =>
  markdown
    .render(text)
    .replace(
      /(<li>(?:\n<p>)?)\[([ xX])\] /g,
      (_, start: string, mark: string) => `${start}${mark === ' ' ? '☐' : '☑\ufe0e'} `,
    );

interface Props {
  draft: Draft;
  text: string;
  /** The index of the section to keep in sight. */
  section: number | undefined;
}

export function Preview({ draft, text, section }: Props): VNode {
  // A message is delivered as plain text, and front matter is not Markdown.
  const verbatim = draft.kind === 'message' ? text : (draft.written?.lead ?? '');
  const html = useMemo(() => toHtml(text.slice(verbatim.length)), [text, verbatim]);
  const pane = useRef<HTMLElement>(null);

  useLayoutEffect(() => {
    if (!pane.current || section === undefined) return;
    const levels = ['h1', 'h2', 'h3', 'h4', 'h5'].slice(0, headingLevel(draft)).join();
    const heading = [...pane.current.querySelectorAll(`div > :is(${levels})`)].at(
      section - draft.sections.length,
    );
    if (heading) bringIntoView(heading, pane.current);
  }, [section]);

  return (
    <section ref={pane} class="preview" aria-label={t('Preview')} tabIndex={0} lang={draft.language}>
      {verbatim.trim() && <pre>{verbatim}</pre>}
      <div dangerouslySetInnerHTML={{ __html: html }} />
    </section>
  );
}
