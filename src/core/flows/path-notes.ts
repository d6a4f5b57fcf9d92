/** Lessons, decisions and dead ends, each with the paths that it names. */
import { resolve } from 'node:path';
import type { Context } from '../base/context';
import { asCitedHere } from '../base/inherited';
import { displayPath } from '../base/paths';
import { TRACK_FILES, trackFiles, type Track } from '../base/track';
import { describeDecision, readDecisions, type Decision } from '../decisions/log';
import { citedPaths } from '../handoff/cited-paths';
import { parseHandoff } from '../handoff/document';
import { shownHandoff } from '../ledger/found';
import { ledgerLayout } from '../ledger/layout';
import { describeLesson, type FiledLesson } from '../lessons/lessons';
import { plainText } from '../markdown/inline';
import { parseMarkdown } from '../markdown/parse';
import { readText } from '../store/read';
import { onNewestDefault } from './ledgers';

export interface PathNote {
  kind: 'lesson' | 'decision' | 'dead-end';
  text: string;
  /** The file that holds it, as `displayPath` gives it. */
  path: string;
  line: number;
  date: string | null;
  /** Set for one that no longer holds. */
  state?: 'retired' | 'not standing';
  cited: string[];
}

export function lessonNote(lesson: FiledLesson): PathNote {
  const { text, path, line, date, retired } = lesson;
  const note: PathNote = {
    kind: 'lesson',
    text: describeLesson(lesson),
    path,
    line,
    date,
    cited: citedPaths(asCitedHere(lesson, text)),
  };
  return retired ? { ...note, state: 'retired' } : note;
}

export function decisionNotes(context: Context): PathNote[] {
  const decisions = readDecisions(context);
  const texts = new Map<string, string>();
  /** A record names its files under "Context" or "Consequences" as often as in its choice. */
  const recordOf = ({ path, line, folder }: Decision): string => {
    const text = texts.get(path) ?? readText(resolve(context.root, path))?.text ?? '';
    texts.set(path, text);
    if (folder) return text;
    const block = parseMarkdown(text).sections.find((section) => section.line === line);
    const holdsOthers = decisions.some(
      (other) => other.path === path && other.line > line && other.line <= (block?.end ?? 0),
    );
    return block && !holdsOthers ? block.lines.map(({ raw }) => raw).join('\n') : '';
  };
  return decisions.map((decision) => ({
    kind: 'decision',
    text: plainText(describeDecision(decision)),
    path: decision.path,
    line: decision.line,
    date: decision.time?.slice(0, 10) ?? null,
    ...(!decision.standing && { state: 'not standing' }),
    cited: citedPaths(asCitedHere(decision, `${describeDecision(decision)}\n${recordOf(decision)}`)),
  }));
}

/** Absolute: the caller's own, the default branch's, and those of the tracks that `isWanted` accepts. */
export function handoffFiles(context: Context, isWanted: (track: Track) => boolean = () => true): string[] {
  const others = trackFiles(context, TRACK_FILES.handoff).filter(({ track }) => isWanted(track));
  return [
    ...new Set([
      shownHandoff(context),
      ...(context.tracks ? [ledgerLayout(onNewestDefault(context)).handoff] : []),
      ...others.map(({ file }) => file).reverse(),
    ]),
  ];
}

/** They have no date: a handoff's own is that of its last change. */
export function deadEndNotes({ root }: Pick<Context, 'root'>, handoff: string): PathNote[] {
  return parseHandoff(readText(handoff)?.text ?? '').deadEnds.map(({ text, markdown, line }) => ({
    kind: 'dead-end',
    text,
    path: displayPath(root, handoff),
    line,
    date: null,
    cited: citedPaths(markdown),
  }));
}
