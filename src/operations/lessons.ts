import { truncate } from '../core/base/text';
import { markLesson, type MarkedLesson } from '../core/flows/mark-lesson';
import { addLesson } from '../core/lessons/add';
import { filterLessons } from '../core/lessons/filter';
import { readLessons, type Lesson } from '../core/lessons/lessons';
import { markOf, type Mark } from '../core/lessons/marks';
import { similarLessons } from '../core/lessons/similar';
import { readTodo } from '../core/lessons/todo';
import { writeOnTrack } from '../core/tracks/write';
import { flag, input, optional, text, track, words } from './fields';
import { findingLines } from './finding-lines';
import { operation } from './operation';

function describe(lesson: Lesson): string {
  const { line, date, title, rule } = lesson;
  const mark = markOf(lesson);
  const heading = `${String(line).padStart(4)}  ${date ? `${date}  ` : ''}${mark ? `[${mark}] ` : ''}`;
  return truncate(rule, title.length) === title
    ? heading + rule
    : `${heading}${title}\n      Rule: ${truncate(rule, 500)}`;
}

const list = operation({
  name: 'lessons list',
  tier: 'memory',
  summary: 'List lessons with their rules.',
  input: input({ filter: optional(text('Words to match')), track }),
  effect: 'read',
  mcp: { tool: 'lessons', action: 'list', fields: ['filter'] },
  run(context, { filter = '' }) {
    const all = readLessons(context);
    return { ...all, lessons: filterLessons(all.lessons, filter), total: all.lessons.length };
  },
  render: ({ path, found, lessons, total, findings }, _, voice) =>
    [
      `${found.length > 0 ? 'All files' : path}: ${lessons.length < total ? `${lessons.length} of ` : ''}${total} ${total === 1 ? 'lesson' : 'lessons'}`,
    ]
      .concat(
        lessons.flatMap((lesson, at) => [
          ...(lesson.path === (lessons[at - 1]?.path ?? path)
            ? []
            : [
                `From ${lesson.path}${found.includes(lesson.path) ? ' (found by its name, read-only)' : ''}:`,
              ]),
          describe(lesson),
        ]),
        findingLines(findings, voice),
      )
      .join('\n'),
  exitCode: ({ findings }) => (findings.some(({ severity }) => severity === 'error') ? 1 : 0),
});

const add = operation({
  name: 'lessons add',
  tier: 'memory',
  summary: 'Record a lesson after a mistake.',
  input: input({
    title: words('Short title'),
    context: words('What happened'),
    rule: words('What to do next time'),
    section: optional(words("The category to file it under; the newest lesson's by default")),
    allowSecrets: flag('Write it even if it seems to hold a secret'),
    track,
  }),
  effect: 'write',
  mcp: { tool: 'lessons', action: 'add', fields: ['title', 'context', 'rule', 'track'] },
  run: (context, draft) => writeOnTrack(context, () => addLesson(context, draft)),
  render: ({ path, lesson, similar }) =>
    [
      `Added at ${path}:${lesson.line}${lesson.section ? `, under "${lesson.section}"` : ''}.`,
      ...(similar.length > 0
        ? [
            'It is a near-duplicate of a similar lesson. A repeated mistake means that its rule needs sharpening:',
          ]
        : []),
      ...similar.map(describe),
    ].join('\n'),
});

const marking = {
  input: input({
    lesson: words('Its title or a part of it, its line, or FILE:LINE'),
    undo: flag('Take the mark off again'),
  }),
  effect: 'write',
  cli: { positional: ['lesson'], joinsWords: true },
} as const;

function describeMarked({ lesson, changed }: MarkedLesson, mark: Mark): string {
  const state = lesson[mark] ? (changed ? 'now' : 'already') : changed ? 'no longer' : 'not';
  return `"${lesson.title}" (${lesson.path}:${lesson.line}) is ${state} ${mark}.`;
}

const pin = operation({
  ...marking,
  name: 'lessons pin',
  summary: 'Put a lesson into every briefing.',
  run: (context, { lesson, undo }) => markLesson(context, lesson, 'pinned', undo),
  render: (result) => describeMarked(result, 'pinned'),
});

const retire = operation({
  ...marking,
  name: 'lessons retire',
  summary: 'Keep a lesson that no longer holds out of briefings.',
  run: (context, { lesson, undo }) => markLesson(context, lesson, 'retired', undo),
  render: (result) => describeMarked(result, 'retired'),
});

const similar = operation({
  name: 'lessons similar',
  tier: 'memory',
  summary: 'Lessons that say nearly the same as a draft.',
  input: input({ title: text("The draft's title"), rule: text('Its rule') }),
  effect: 'read',
  cli: false,
  run: (context, draft) => ({ similar: similarLessons(readLessons(context).lessons, draft) }),
});

const todo = operation({
  name: 'todo',
  tier: 'memory',
  summary: 'List the open items of tasks/todo.md.',
  input: input({ all: flag('Add the finished ones') }),
  effect: 'read',
  run(context, { all }) {
    const { items, ...rest } = readTodo(context);
    return { ...rest, items: items.filter(({ done }) => all || !done), total: items.length };
  },
  render: ({ path, items, findings }, _, voice) =>
    (items.length > 0
      ? items.map((item) => `${path}:${item.line}  [${item.done ? 'x' : ' '}] ${item.text}`)
      : [`Nothing is open in ${path}.`]
    )
      .concat(findingLines(findings, voice))
      .join('\n'),
  exitCode: ({ findings }) => (findings.length > 0 ? 1 : 0),
});

export const lessonsOperations = [list, add, pin, retire, similar, todo] as const;
