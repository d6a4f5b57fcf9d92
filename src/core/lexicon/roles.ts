/**
 * What a language's words may stand for. Each role is a list of phrases with commas between them, in lower case.
 * A phrase matches whole words, with or without its accents. It may use:
 *   (a|b)  either     ?  what stands before it is optional     *  any ending
 *   …      up to two more words     ^ $  the start or the end of the heading or label     [ab]  one of these characters
 * A language may leave out any role.
 */
export const ROLES = {
  // Dates
  months: 'Twelve phrases, January first',
  dateFiller: 'Between a date and its time: "3 May at 9:00"',
  morning: 'Beside a time before noon',
  afternoon: 'Beside a time after noon',
  updated: 'The label of the day a file was last changed',
  date: 'The label of a date, with no more said',
  created: 'The label of the day a file was begun',
  ownDate: 'Any word of a label that suggests it dates the file',
  otherDate: 'Any word of a label that shows it dates something else',
  due: 'In a heading, shows that the date lies ahead',

  // The parts of a handoff
  handoff: 'What a handoff is called',
  next: 'Names the next steps outright',
  nextSession: 'Addresses the next session',
  toDo: 'Names open work',
  resume: 'Tells how to go on',
  tasks: 'A whole heading over tasks, open or done',
  maybeNext: 'May stand over next steps, and often stands over other things',
  notNext: 'Shows that a heading is about something else, whatever else it says',
  nextSentence: 'Opens a sentence about the next step, up to the step itself',
  later: 'Puts work off',
  status: 'In a heading, tells where the work stands',
  session: 'A sitting of work, as logs number them',
  past: 'Heads what was current once',
  obsolete: 'A remark that withdraws the section whose heading it stands in',
  historyBelow: 'Opens a line that calls the rest of the file history',
  done: 'Heads finished work',
  goal: 'Heads the goal',
  blockers: 'In a heading, names what is in the way',
  blockerLabel: 'The same, as the whole label of a line',
  deadEnds: 'Heads what was tried in vain, beside the words of `tried`',
  notDeadEnds: 'Shows that such a heading is over other things too, or over what is still to try',
  keyPaths: 'Heads the files to open first',
  reference: 'Heads a manual or a checklist for any day, and no work to do',
  manual: 'Heads a part of the manual of a feature',
  reading: 'Opens advice on what to read, and no step',
  project: 'The label of the folder that a note is about',
  branch: 'The label of a git branch',
  onBranch: 'In a sentence, stands before the branch that the work is on',
  git: 'A whole heading over the state of the repository',

  // Steps
  finished: 'Marks a step as finished',
  cancelled: 'Marks a step as called off',
  when: 'Says when it was finished, without a date',
  partly: 'Takes some of a verdict back',
  tried: 'Marks what was tried, and did not work',
  setsState:
    'A verb that puts something in a state, or a word that leads up to that state: "move it to: done"',
  verb: 'Opens an order, as in "Fix the export"',
  ranking: 'Only ranks or numbers steps, as in "High priority"',
  option: 'Opens one of several ways to go on',
  then: 'Opens what follows the first step',
  pointsBelow: 'Makes a sentence the introduction of a list',
  aside: 'A whole sub-heading or label among steps that holds none',
  taskColumn: 'Heads the column of a table that holds the step',
  prompt: 'Introduces a prompt to paste',
  nothing: 'Says "nothing here", and no more',
  toFill: 'Stands where something is still to be written',
  nothingLeft: 'In a sentence, says that no work is left',

  // Any log
  note: 'Heads a template, or a note about the file',
  noteFiller: 'May stand beside such a word',
  example: 'Opens a sample entry',
  format: 'In a line that ends with a colon, announces advice on keeping the file',
  thisFile: 'Speaks of the file itself',
  nothingYet: 'Stands where an entry will be',
  newestFirst: 'Says that new entries go on top',
  id: 'Heads the column that numbers the entries',
  labelTail: 'May follow a label: "Rule to avoid it" is one, and "Fix the clock" is not',
  common: 'Too common to tell one text from another',

  // Lessons
  lessons: 'A whole heading that only says "the lessons are below"',
  learned: 'Shows that lessons were learned, and are not taught',
  lessonId: 'Stands before the number of a lesson',
  collection: 'Makes a heading a category, as in "Known migration gotchas"',
  command: 'Gives an order, which the name of a category does not',
  noLessons: 'A whole heading over plans, files or the state of the project',
  links: 'A whole heading over further reading',
  rule: 'The label of what to do next time',
  lesson: 'The label of what was learned',
  fix: 'The label of how it was mended',
  context: 'The label of what happened',
  title: 'The label of a title',
  detail: 'The label of any other part',
  wrong: 'Heads a column of what not to do',
  right: 'Heads a column of what to do',

  // Decisions
  decisions: 'A whole heading that only says "the decisions are below"',
  decisionId: 'Stands before the number of a decision',
  undecided: 'A whole heading over what is no decision',
  topic: 'The label of the question',
  decision: 'The label of the answer, or of the question when a choice follows',
  choice: 'The label of the answer',
  why: 'The label of the reason',
  whyThis: 'A longer label of the reason',
  because: 'In a sentence, opens the reason',
  author: 'The label of who decided',
  decidedAt: 'The label of when, beside those of any date',
  statusLabel: 'The label of a status',
  supersedes: 'Names the decision that this one replaces',
  background: 'The label of any other part',
  statusTail: 'May follow a status: "superseded by ADR-2", "rejected ideas"',
  notYet: 'Takes back the acceptance that it stands beside',
  since: 'May stand before a later status: "Accepted, later superseded"',
  accepted: 'The status of a decision that holds',
  proposed: 'The status of one that does not hold yet',
  withdrawn: 'The status of one that was turned down, or holds no longer',

  // Team plans
  fileVerb: 'May stand before a path in a list of files',
  and: 'Joins two paths, or two subjects of a heading',
  task: 'Opens the title of a task',
  lead: 'The label of who leads',
  reads: 'The label of the files that a task reads',
  writes: 'The label of the files that it writes',
  criteria: 'The label of what makes it done',
  after: 'The label of the tasks that it waits for',
} as const;

export type Role = keyof typeof ROLES;

/** What a new lesson is written with, in a file that has no labels of its own. */
export interface LessonLabels {
  heading: string;
  context: string;
  rule: string;
}

export type Words = Partial<Record<Role, string>> & {
  /** Phrases that give the language away. */
  sign: string;
  labels: LessonLabels;
};
