/** The Markdown files that a memory file points to. */
import { truncate } from '../base/text';
import { isProse, type Line } from '../markdown/blocks';
import { codeSpans, links, plainText } from '../markdown/inline';

export interface Reference {
  /** As written, without an anchor. */
  file: string;
  title: string;
  /** What the line says after it. */
  note: string;
  line: number;
  /** A name in backticks may be a topic, or any file that the line happens to be about. */
  isLink: boolean;
  /** A name without any marks, which counts only where such a file lies beside the index. */
  isBare?: boolean;
  /** What a [[link]] says, which may be a topic's front-matter name instead of its file's. */
  name?: string;
}

const MARKDOWN_FILE = /\.(?:md|markdown)$/i;

export function referencesIn(lines: readonly Line[]): Reference[] {
  return lines.filter((line) => isProse(line) && /\.m|\[\[/i.test(line.text)).flatMap(referencesOn);
}

function referencesOn({ text, number }: Line): Reference[] {
  // A link inside backticks is an example of one.
  const outsideCode = text.replace(/`[^`]{1,500}`/g, (span) => (/\]\(|\[\[/.test(span) ? '' : span));
  const definition = /^\[([^[\]]{1,200})\]: *<?([^\s<>]{1,500})/.exec(outsideCode);
  const linked: { label: string; target: string; name?: string }[] = [
    ...links(outsideCode),
    ...(definition ? [{ label: definition[1] ?? '', target: definition[2] ?? '' }] : []),
    ...Array.from(
      outsideCode.matchAll(/\[\[([^[\]|#\s][^[\]|#]{0,200})(?:[|#][^[\]]{0,200})?\]\]/g),
      ([, name = '']) => ({
        name,
        label: name,
        target: MARKDOWN_FILE.test(name) ? name : `${name}.md`,
      }),
    ),
  ];
  const labels = new Set(linked.map(({ label }) => label));
  const named = codeSpans(outsideCode).filter(
    (span) => !/[\s*<>{}$]/.test(span) && !labels.has(`\`${span}\``),
  );
  const [, note = ''] =
    /(?:\)|`|\]\])\**\s*(?:[—–|:：]+|-+ )\s*(.*?)[\s|]{0,3}$/.exec(text.slice(0, 1000)) ?? [];
  const shared = { note: truncate(plainText(note), 200), line: number };
  return [
    ...linked.map(({ label, target, name }) => ({
      ...shared,
      name,
      file: fileOf(target),
      title: plainText(label),
      isLink: true,
    })),
    ...named.map((span) => ({ ...shared, file: span, title: span, isLink: false })),
    ...bareNames(text).map((name) => ({ ...shared, file: name, title: name, isLink: false, isBare: true })),
  ].filter(({ file }) => MARKDOWN_FILE.test(file) && !/^(?:[a-z][a-z\d+.-]+:|[\\/]{2}|\.\w+$)/i.test(file));
}

function bareNames(text: string): string[] {
  return text
    .slice(0, 2000)
    .replace(/`[^`]{1,500}`|\[[^[\]]{0,300}\]\([^()]{0,500}\)/g, ' ')
    .split(/[\s*|,;:()，。；：、（）—→]+/)
    .map((word) => word.replace(/\.$/, ''))
    .filter((word) => MARKDOWN_FILE.test(word) && !/[/\\[\]<>]/.test(word));
}

function fileOf(target: string): string {
  const file = target.replace(/[#?].*/, '').replace(/^\.\//, '');
  try {
    return decodeURIComponent(file).replaceAll('\0', '').normalize('NFC');
  } catch {
    return file;
  }
}
