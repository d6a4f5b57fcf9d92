// The ways in which the same Markdown reaches the disk.
export const SPELLINGS: Record<string, (text: string) => Buffer> = {
  'as written': (text) => Buffer.from(text),
  CRLF: (text) => Buffer.from(text.replaceAll('\n', '\r\n')),
  BOM: (text) => Buffer.from(`\ufeff${text}`),
  'UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  decomposed: (text) => Buffer.from(text.normalize('NFD')),
  'upper-case headings': (text) => Buffer.from(text.replace(/^#.*/gm, (line) => line.toUpperCase())),
};
