/** The folders, beside the project's own, in which notes are looked for. */
export const NOTE_FOLDERS = [
  'docs',
  'doc',
  '.claude',
  '.agents',
  '.planning',
  'memory-bank',
  'tasks',
  'notes',
];

/** A part of every name that is looked for there: enough for a watcher. */
export const NOTE_NAMES = /hand-?o|state|context|progress|lesson|learn|decision|adr/i;
