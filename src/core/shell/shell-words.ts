/** Enough of a shell's grammar to see which files a command line plainly reads and writes. It runs nothing. */

export interface SimpleCommand {
  words: string[];
  /** The targets of `>`, `>>` and `<`. */
  redirects: { operator: string; target: string }[];
  /** True when its output goes into the next command. */
  piped: boolean;
}

/** Anything after this much is a document in a command, not a command. */
const MAX_LENGTH = 200_000;
const TOKEN =
  /[ \t\r]+|\\\n|#[^\n]*|(?<operator>\d?(?:<<<|<<-?|>>|>&|>\||[<>])|&>>?|\|\||&&|[|;&\n()`])|(?<word>(?:'[^']*'|"(?:[^"\\]|\\[^])*"|\\[^]|[^ \t\r\n'"\\|;&<>()`])+)/y;

export function parseShell(commandLine: string): SimpleCommand[] {
  const line = commandLine.slice(0, MAX_LENGTH);
  const commands: SimpleCommand[] = [];
  let current: SimpleCommand = { words: [], redirects: [], piped: false };
  let redirect: string | undefined;
  const documentEnds: string[] = [];
  TOKEN.lastIndex = 0;
  // An unclosed quote matches nothing, which ends the reading; the shell would refuse that line too.
  for (let match = TOKEN.exec(line); match; match = TOKEN.exec(line)) {
    const { operator, word } = (match.groups ?? {}) as Partial<Record<string, string>>;
    if (word !== undefined) {
      const text = unquote(word);
      if (redirect === undefined) current.words.push(text);
      else if (/^<<-?$/.test(redirect)) documentEnds.push(text);
      else if (['>', '>>', '<', '2>'].includes(redirect))
        current.redirects.push({ operator: redirect, target: text });
      redirect = undefined;
    } else if (operator !== undefined && /[<>]/.test(operator)) {
      redirect = operator.replace(/^[01&]|\|$/g, '');
    } else if (operator !== undefined) {
      commands.push({ ...current, piped: operator === '|' });
      current = { words: [], redirects: [], piped: false };
      if (operator === '\n')
        TOKEN.lastIndex = documentEnds
          .splice(0)
          .reduce((at, end) => afterLine(line, at, end), TOKEN.lastIndex);
    }
  }
  return [...commands, current].filter(({ words, redirects }) => words.length + redirects.length > 0);
}

/** A backslash escapes only what is special, so that a Windows path keeps its separators. */
function unquote(word: string): string {
  return word.replace(
    /'([^']*)'|"((?:[^"\\]|\\[^])*)"|\\([ -/:-@`|])/g,
    (_, single?: string, double?: string, escaped?: string) =>
      single ?? double?.replace(/\\(["$`])/g, '$1') ?? escaped ?? '',
  );
}

/** Where a here-document that starts at `from` is over. */
function afterLine(text: string, from: number, end: string): number {
  for (let at = from; at < text.length;) {
    const next = text.indexOf('\n', at) + 1 || text.length;
    if (text.slice(at, next).trim() === end) return next;
    at = next;
  }
  return text.length;
}
