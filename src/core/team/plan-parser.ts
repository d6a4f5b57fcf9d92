import { told } from '../base/finding';
import { say } from '../base/phrase';
import { is } from '../lexicon/match';
import type { Line } from '../markdown/blocks';
import { plainText } from '../markdown/inline';
import { labelOf } from '../markdown/labels';
import { parseMarkdown } from '../markdown/parse';
import { readLabel, readTaskTitle } from './plan-labels';
import { readTask, warning, type Problem, type Task } from './task-parser';

export interface ParsedPlan {
  tasks: Task[];
  /** From a `Lead:` line above the tasks. */
  lead: string | null;
  problems: Problem[];
}
type Block = [title: Line, ...body: Line[]];

export function parsePlan(text: string, root: string): ParsedPlan {
  const problems: Problem[] = [];
  const { lines: all, unclosedFence: unclosed } = parseMarkdown(text);
  const lines = all.filter(({ kind }) => kind !== 'comment');
  const { blocks, outside } = splitIntoTasks(lines);
  const tasks = blocks.map(([heading, ...body]) => readTask(heading, body, root, problems));
  for (const line of outside.filter(opensFileList)) {
    if (/^files?to|.文件|.파일/.test(readLabel(line)?.key ?? '')) {
      problems.push(
        warning(
          'plan-outside-task',
          line,
          told(
            say('plan-outside-task', 'This list is in no task.'),
            say('put-heading-above', 'Put "## Task: <title>" above it.'),
          ),
        ),
      );
    }
  }
  if (unclosed) {
    problems.push(
      warning(
        'plan-unclosed-code',
        unclosed,
        told(say('plan-unclosed-code', 'This code block is never closed, so no task below it counts.')),
      ),
    );
  }
  const lead = lines
    .slice(0, blocks[0] && lines.indexOf(blocks[0][0]))
    .map(({ text }) => labelOf(text))
    .find((label) => is('lead', label?.key ?? ''));
  return { tasks, lead: plainText(lead?.value ?? '') || null, problems };
}

/** A task starts at a `Task:` heading or bold line, or at any other heading that has a file list right under it. */
function splitIntoTasks(lines: readonly Line[]): { blocks: Block[]; outside: Line[] } {
  const blocks: Block[] = [];
  const outside: Line[] = [];
  let open: Block | undefined;
  lines.forEach((line, index) => {
    const isHeading = line.kind === 'heading';
    const isSection = isHeading && !readLabel(line)?.field;
    if (open && (open[0].level ? isHeading && line.level <= open[0].level : isSection)) open = undefined;
    // Under a task's heading, a bold `Task:` line only describes it.
    const isTitled = readTaskTitle(line) !== undefined && (isHeading || !open?.[0].level);
    // `# Task: the whole feature` above the real tasks is the plan's title.
    if (isTitled && open && line.level > open[0].level && open[0].level > 0 && !open.some(opensFileList))
      blocks.pop();
    if (isTitled || (isSection && !open && hasFileList(lines, index))) blocks.push((open = [line]));
    else (open ?? outside).push(line);
  });
  return { blocks, outside };
}

function opensFileList(line: Line): boolean {
  const field = line.kind === 'code' ? undefined : readLabel(line)?.field;
  return field === 'reads' || field === 'writes';
}

function hasFileList(lines: readonly Line[], heading: number): boolean {
  const level = lines[heading]?.level ?? 0;
  for (let at = heading + 1, line = lines[at]; line && !readTaskTitle(line); line = lines[++at]) {
    if (line.kind === 'heading' && (line.level <= level || !readLabel(line)?.field)) return false;
    // `# Plan` with `## Files` under it is no task.
    if (opensFileList(line)) return level > 1 || line.kind !== 'heading';
  }
  return false;
}
