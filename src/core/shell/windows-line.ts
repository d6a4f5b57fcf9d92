/** Respells a line of PowerShell or cmd as Bash with the same commands and words, so that one parser serves all three. */

/** Stands for the comma of a list, which a quoted comma is not. */
export const LIST_MARK = '\x1f';

const quote = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;

/** The first that matches at a place wins. What is left open runs to the end, which keeps the time linear. */
const RESPELLINGS: [RegExp, string | ((text: string) => string)][] = [
  // Here-strings, comments and quotes.
  [/@'(?=\n)[^]*?(?:\n'@|$)|@"(?=\n)[^]*?(?:\n"@|$)/, "''"],
  [/<#[^]*?(?:#>|$)|(?<![^\s;])#.*/, ' '],
  [/'[^']*'?|\$\{[\w:]*\}/, (text) => text],
  [/"(?:[^"`]|`[^])*"?/, (text) => quote(text.replace(/`([^])|"/g, '$1'))],
  // The backtick escapes, and the backslash does not.
  [/`\n/, ' '],
  [/`[^]?/, (text) => quote(text.slice(1))],
  [/\\/, '/'],
  // Lists.
  [/@\((?:[\s,]|'[^'()]*'|"[^"()]*")+\)/, (text) => respellAsBash(text.slice(2, -1).trim())],
  [/ {0,9},\s*/, LIST_MARK],
  // A group gives a value, and a block's output is shown.
  [/[$@]?\(/, () => '$( '],
  [/\{/, ' >( '],
  [/\}/, ')'],
  // The call operator, the redirect of all streams, and cmd's condition.
  [/&(?!&)(?<=(?:^|[;|\n({=]|&&)[ \t]{0,40}&)/, ' '],
  [/(?<=\s)\*(?=>)/, ''],
  [/\bif (?:not )?exist (?:"[^"]*"|\S+)/, ''],
  // Bash's keywords mean something else here.
  [/\b(?:if|then|else|elif|fi|for|while|until|do|done|select|case|esac|in|function)\b/, quote],
];

export function respellAsBash(line: string): string {
  const anyRule = new RegExp(RESPELLINGS.map(([{ source }]) => `(${source})`).join('|'), 'gi');
  return line.replace(anyRule, (text, ...groups: unknown[]) => {
    const [, respelled = text] = RESPELLINGS[groups.findIndex((group) => group !== undefined)] ?? [];
    return typeof respelled === 'string' ? respelled : respelled(text);
  });
}
