/** The simple commands of a line, from unbash's tree. It runs nothing. */
import { forEachChild, parse, type Command, type Redirected, type SyntaxNode, type Word } from 'unbash';

/** A shell or a subshell. A change of folder does not outlast it. */
export interface Scope {
  outer?: Scope;
}

export interface SimpleCommand {
  scope: Scope;
  words: string[];
  /** The same with their quotes and escapes. */
  typed: string[];
  redirects: { kind: 'read' | 'append' | 'change'; target: string; takesOutput: boolean }[];
  /** The command before it in a pipe. */
  source?: SimpleCommand;
  /** Where its output goes unless it is redirected. */
  output: 'shown' | 'captured' | SimpleCommand;
}

export interface Reading {
  commands: SimpleCommand[];
  hasErrors: boolean;
  hasDocument: boolean;
}

/** Also the limit for the commands of a line, and for the files of a list or a pattern. */
export const MAX_WORDS = 200;
/** The library reads a substitution again for each one around it. */
const MAX_NESTING = 6;
const MAX_OPEN_BRACKETS = 40;
/** Each character counts once for each bracket around it. */
const MAX_BRACKETED = 1_000_000;
const REDIRECTS: Partial<Record<string, 'read' | 'append' | 'change'>> = {
  '<': 'read',
  '>': 'change',
  '>|': 'change',
  '&>': 'change',
  '>>': 'append',
  '&>>': 'append',
};

export function readCommands(line: string): Reading {
  const reading: Reading = { commands: [], hasErrors: false, hasDocument: false };

  const visit = (
    node: SyntaxNode,
    isShown: boolean,
    nesting: number,
    outer: Scope,
  ): SimpleCommand | undefined => {
    const scope = node.type === 'Subshell' || node.type === 'Script' ? { outer } : outer;
    if (reading.commands.length >= MAX_WORDS || nesting > MAX_NESTING) return undefined;
    if (node.type === 'Script' && node.errors?.length) reading.hasErrors = true;
    if (node.type === 'HereDoc') reading.hasDocument = true;
    if (node.type === 'Word' && !/[(`]/.test(node.text)) return undefined;
    if (node.type === 'Pipeline') {
      node.commands.reduce<SimpleCommand | undefined>((source, each, index) => {
        const command = visit(each, isShown && index === node.commands.length - 1, nesting, scope);
        if (source && command) [source.output, command.source] = [command, source];
        return command;
      }, undefined);
      return undefined;
    }
    const command =
      node.type === 'Command' || node.type === 'Redirected' ? simple(node, isShown, scope) : undefined;
    const showsInner = isShown && !command?.redirects.some(({ takesOutput }) => takesOutput);
    forEachChild(node, (child) => {
      const isCaptured =
        child.type === 'Assignment' || (child.type === 'Word' && command && !passesOn(command, child.text));
      visit(child, showsInner && !isCaptured, nesting + Number(child.type === 'Script'), scope);
    });
    if (command) reading.commands.push(command);
    return command;
  };

  try {
    visit(parse(whileShallow(line)), true, 0, {});
  } catch {
    // What was read so far still counts, and an odd line must not fail the hook.
    reading.hasErrors = true;
  }
  return reading;
}

/** Cuts the line where too many brackets are open: thousands of `$(` would take the library many seconds. */
function whileShallow(line: string): string {
  let [open, substitutions, left, from] = [0, 0, MAX_BRACKETED, 0];
  for (const { 0: bracket, index } of line.matchAll(/[(){}]|$/g)) {
    // A quoted bracket closes nothing, so any substitution may still be open.
    const depth = Math.max(open, substitutions);
    if (open > MAX_OPEN_BRACKETS) return line.slice(0, from);
    if (depth * (index - from) > left) return line.slice(0, from + left / depth);
    left -= depth * (index - from);
    open = '({'.includes(bracket) ? open + 1 : Math.max(0, open - 1);
    if (bracket === '(' && /[$<>]/.test(line[index - 1] ?? '')) substitutions++;
    from = index;
  }
  return line;
}

/** Whether the output of a substitution in `word` becomes the command's own. */
function passesOn({ words }: SimpleCommand, word: string): boolean {
  const standsAlone = words.length === 1 && word.endsWith(')');
  return standsAlone || word.startsWith('>(') || words[0] === 'echo';
}

function simple(node: Command | Redirected, isShown: boolean, scope: Scope): SimpleCommand {
  const words = node.type === 'Command' && node.name ? [node.name, ...node.args.slice(0, MAX_WORDS)] : [];
  return {
    scope,
    words: words.map((word) => (word.type === 'Word' ? valueOf(word) : word.text)),
    typed: words.map(({ text }) => text),
    redirects: node.redirects.slice(0, MAX_WORDS).flatMap((redirect) => {
      const kind = REDIRECTS[redirect.operator];
      if (!kind || redirect.type !== 'Redirect' || !redirect.target) return [];
      const { descriptor, target } = redirect;
      const isOfOutput = !descriptor || (descriptor.type === 'FileDescriptor' && descriptor.value === 1);
      return { kind, target: valueOf(target), takesOutput: kind !== 'read' && isOfOutput };
    }),
    output: isShown ? 'shown' : 'captured',
  };
}

/** A backslash before what needs no escape separates the parts of a Windows path. */
function valueOf(word: Word): string {
  const { text } = word;
  if (!/['"\\]/.test(text)) return text;
  return /\\[\w.*\x80-\uffff]/.test(text) && !/['"]/.test(text) ? text : word.value;
}
