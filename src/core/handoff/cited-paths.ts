/** The files and folders that prose names. */
import { codeSpans, links, plainText } from '../markdown/inline';
import { CJK } from './concerns';

export { concerns } from './concerns';

/** With forward slashes, and without a `:line` or `#fragment`. */
export function tidyPath(written: string): string {
  return written
    .trim()
    .replaceAll('\\', '/')
    .replace(/(?::\d+(?:[-:]\d+)?|#.*|::.*|[:.。])$/, '')
    .replace(/^\.\//, '');
}

export function looksLikePath(text: string): boolean {
  if (/^[a-z][a-z+]+:|[*?<>{}$|"=]|\.\.\.|…|^[-@]/i.test(text)) return false;
  if (/^(?:origin|upstream)\/[^.]*$|^(?:Node|Next|Nuxt|Vue|Three|Express)\.js$/.test(text)) return false;
  const hasExtension = /\.[a-z][a-z0-9]{0,9}$/i.test(text);
  // With a space in it, it is a command unless it starts in a folder and ends as a file.
  if (text.includes(' ')) return hasExtension && /^[^ ]+\//.test(text) && !text.includes(' -');
  return hasExtension || /.\/|\/./.test(text);
}

const URL = /\b[a-z][a-z+]{1,12}:\/\/[!-~]+|\b[\w.+-]{1,64}@[\w-]{1,64}\.[a-z][!-~]*/gi;
/** A bracket belongs to a path only around a whole name, as in `app/(shop)/[id].tsx`. */
const WORD = new RegExp(
  `(?:\\b[a-z]:(?=[\\\\/]))?(?:[\\w.~@$*+/\\\\\\xc0-\\u1fff${CJK}-]|(?<=/)(?:\\[[\\w.]{1,40}\\]|\\(\\w{1,40}\\)))+`,
  'gi',
);
/** Words that touch a path, as they do in scripts without spaces. Those before a slash or an extension are a name. */
const TOUCHING = new RegExp(
  `(?<![/${CJK}])[${CJK}]+(?=[\\w~]|\\.\\.?/|\\.(?:env|git))|(?<![${CJK}])[${CJK}]+\\.?$|(?<=\\.[a-z][a-z\\d]{0,9})[${CJK}]+(?![${CJK}]*[./])|(?<=\\.[a-z][a-z\\d]{0,9})(?=[${CJK}])`,
  'i',
);
const WITHOUT_EXTENSION =
  /^(?:(?:Make|Docker|Container|Gem|Rake|Proc|Just|Jenkins|Vagrant)file|\.[a-z][\w-]+)$/;
const ONLY_WORDS = /^(?:e\.g|i\.e|[ap]\.m|and\/or|n\/a|i\/o|w\/o?|[\d./x-]+|v\d[\d.x]*)$/i;

const isCited = (path: string): boolean =>
  path.length <= 300 && (looksLikePath(path) || WITHOUT_EXTENSION.test(path)) && !ONLY_WORDS.test(path);

/** `src/db/**` names the folder. Any other pattern names nothing. */
const tidied = (written: string): string => tidyPath(written.replace(/(?<=\w[\\/])\*{1,2}$/, ''));

const isWholePath = (span: string): boolean =>
  isCited(tidied(span)) && !/[(,]|\.\w+ /.test(span.replace(/\/\(\w+\)/g, ''));

function barePaths(plain: string): string[] {
  return (plain.replace(URL, ' ').match(WORD) ?? [])
    .filter((word) => word.length <= 1000 && /[./\\]|file/.test(word))
    .flatMap((word) => word.replaceAll('\\', '/').split(TOUCHING))
    .map((word) => tidied(word.replace(/^@(?=[\w/.-]+\.\w+$)/, '')));
}

function decoded(target: string): string {
  try {
    return decodeURI(target);
  } catch {
    return target;
  }
}

/**
 * In links, in code spans and bare, each once and as `tidyPath` gives it. Nothing here looks at the disk, so
 * `object.method` and `read/write` are among them.
 */
export function citedPaths(text: string): string[] {
  const paths = text.split(/[\r\n]+/).flatMap((written) => {
    const line = written.normalize('NFKC');
    if (!/[./\\]|file/.test(line)) return [];
    const targets = links(line).map(({ target }) => tidied(decoded(target)));
    const whole = codeSpans(line).filter(isWholePath);
    // A span that is no path may be a command that has one in it.
    const rest = line.replace(/`([^`]{1,500})`/g, (span, inner: string) => (isWholePath(inner) ? ' ' : span));
    return [...targets, ...whole.map(tidied), ...barePaths(plainText(rest))];
  });
  return [...new Set(paths.filter(isCited))];
}
