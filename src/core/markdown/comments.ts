/** `text` without its HTML comments. One that is never closed stays. */
export function withoutComments(text: string): string {
  let [kept, from] = ['', 0];
  for (;;) {
    const start = text.indexOf('<!--', from);
    const end = start < 0 ? -1 : text.indexOf('-->', start);
    if (end < 0) return kept + text.slice(from);
    [kept, from] = [kept + text.slice(from, start), end + '-->'.length];
  }
}
