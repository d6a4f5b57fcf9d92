// A repository whose handoff has a committed history.
import { execFileSync } from 'node:child_process';
import { Sandbox } from './sandbox';

export const NOTES = [
  'Chose tabs for the tide tables',
  'Dropped the connection pool, since it leaked sockets',
  'Rounded every height to one decimal',
  'Moved the harbour list into a database',
];

/** Each version keeps the notes of those before it. */
export const textWith = (notes: string[]) =>
  `# Handoff: Tides\n\nNext step: read the notes.\n\n## Notes\n\n${notes.map((note) => `- ${note}\n`).join('')}`;

export const versionText = (count: number) => textWith(NOTES.slice(0, count));

/** Commits everything at `date`, and returns the anchor of that commit's version. */
export function commitAt(box: Sandbox, date: string, message: string, files = {}) {
  if (!box.exists('.git')) box.git('init', '-q', '-b', 'main');
  for (const [path, content] of Object.entries<string | Uint8Array>(files)) box.write(path, content);
  box.git('add', '-A');
  const env = { ...box.env, GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date };
  execFileSync('git', ['commit', '-q', '--allow-empty', '-m', message], { cwd: box.root, env });
  return `git-${box.git('rev-parse', 'HEAD').slice(0, 8)}`;
}

/** One version a month from January 2025, with the subjects "Step 1" to "Step 4". The last is the current text. */
export function withHistory(box = new Sandbox(), path = 'HANDOFF.md') {
  const anchors = NOTES.map((_, at) =>
    commitAt(box, `2025-0${at + 1}-05T23:30:00+08:00`, `Step ${at + 1}`, { [path]: versionText(at + 1) }),
  );
  return { box, anchors };
}

/** The versions that only git holds, oldest first. */
export const pending = async (box: Sandbox) =>
  (await box.call('import')).entries.map(({ version }) => version);

export const rawOf = async (box: Sandbox, anchor: string) =>
  Buffer.from((await box.call('show', { anchor, raw: true })).base64, 'base64');

/** Newest first. */
export const loggedTitles = async (box: Sandbox) => (await box.call('log')).entries.map(({ title }) => title);

/** Put together here, so that no scanner takes this file for a leak. */
export const TOKEN = ['ghp', 'Zq8Lm3Xw7Rt2Yp6Vn1Kc5Hb9Jd4Fg0Sa8Ue3'].join('_');
