// Runs the examples of a page of the manual. docs/development.md says how they are written.
import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import MarkdownIt from 'markdown-it';
import { openScene } from './manual-scenes';
import { REPO } from './sandbox';

export const PAGES = [
  'README.md',
  ...readdirSync(join(REPO, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

export const readPage = (page: string) => readFileSync(join(REPO, page), 'utf8');

const PROMPT = /^(?:\[(?<session>[^\]]+)\])?\$ (?<command>.*)/;
/** What differs from run to run: a time, an age, a digest or an id. */
const VARYING = [
  /\d{4}-\d\d-\d\d(?:[T _]\d\d:?\d\d(?::?\d\d)?(?:\.\d+)?(?:Z|[+-]\d\d:\d\d)?)?/,
  /\d+ (?:second|minute)s? ago/,
  /\b[0-9a-f]{7,}(?:-[0-9a-f]{4,})*\b/,
].map(({ source }) => source);
const ANY_VARYING = new RegExp(`(${VARYING.join('|')})`, 'g');

interface Example {
  command: string;
  /** The title of the session whose agent runs it. */
  session?: string;
  /** The lines below the command, and the index of the first in the page. */
  shown: string[];
  line: number;
}

/** The commands of its `console` blocks, and the blocks that are marked `file=PATH`, in order. */
export function stepsOf(text: string) {
  const fences = new MarkdownIt().parse(text, {}).filter(({ type }) => type === 'fence');
  return fences.flatMap(({ info, content, map }): (Example | { file: string; content: string })[] => {
    const file = /\bfile=(\S+)/.exec(info)?.[1];
    if (file) return [{ file, content }];
    if (info !== 'console') return [];
    const examples: Example[] = [];
    for (const [index, line] of content.trimEnd().split('\n').entries()) {
      const { command, session } = PROMPT.exec(line)?.groups ?? {};
      if (command) examples.push({ command, session, shown: [], line: map[0] + index + 2 });
      else examples.at(-1).shown.push(line);
    }
    return examples;
  });
}

/** Pairs each varying value that is shown with the one that was printed, or is undefined if they differ in more. */
export function compare(shown: string[], printed: string[]) {
  const values: string[] = [];
  const patternOf = (part: string, index: number) => {
    if (index % 2 === 0) return part.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replaceAll('…', '.*');
    values.push(part);
    return ANY_VARYING.source;
  };
  const lines = shown.map((line) =>
    line === '…' ? '(?:.*\\n)*?' : `${line.split(ANY_VARYING).map(patternOf).join('')}\\n`,
  );
  const match = new RegExp(`^${lines.join('')}$`).exec(printed.map((line) => `${line}\n`).join(''));
  return match ? values.map((value, index) => [value, match[index + 1]] as const) : undefined;
}

function shell(command: string, cwd: string, env: Record<string, string>) {
  const script = `exec 2>&1 </dev/null\n${command}\nstatus=$?; echo; pwd; exit $status`;
  return new Promise<{ status: number; output: string; folder: string }>((done) =>
    execFile('sh', ['-c', script], { cwd, env }, (error, stdout) => {
      const [, output, folder] = /^([^]*)\n(.*)\n$/.exec(stdout) ?? ['', stdout, cwd];
      done({ status: error ? Number(error.code) : 0, output, folder });
    }),
  );
}

/** Gives the examples that do not print what they show, or that end with another status than they say. */
export async function wrongExamples(page: string, text = readPage(page)) {
  const { project, sessions, close } = await openScene(page);
  // A later command may use an id that an earlier one printed.
  const real = new Map<string, string>();
  const asShown = (value: string) => [...real].find(([, each]) => each === value)?.[0] ?? value;
  const wrong: (Example & { printed: string[]; status: number })[] = [];
  let cwd = project.root;
  for (const step of stepsOf(text)) {
    if ('file' in step) {
      project.at(cwd).write(step.file, step.content);
      continue;
    }
    const command = step.command.replace(ANY_VARYING, (value) => real.get(value) ?? value);
    const env = { ...project.env, ...(step.session && sessions[step.session].env) };
    const { status, output, folder } = await shell(command, cwd, env);
    cwd = folder;
    const tidy = output.replaceAll(project.home, '~').replace(/ +$/gm, '').trimEnd();
    const printed = tidy ? tidy.split('\n') : [];
    const pairs = compare(step.shown, printed);
    for (const [shown, value] of pairs ?? []) real.set(shown, value);
    if (!pairs || status !== Number(/# exits (\d)$/.exec(command)?.[1] ?? 0))
      wrong.push({ ...step, printed: printed.map((line) => line.replace(ANY_VARYING, asShown)), status });
  }
  close();
  return wrong;
}
