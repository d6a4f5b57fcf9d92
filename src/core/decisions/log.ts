import { join, resolve } from 'node:path';
import type { Context } from '../base/context';
import { unreadable, type Finding } from '../base/finding';
import { displayPath } from '../base/paths';
import { truncate } from '../base/text';
import { findRepository } from '../git/repository';
import { sharedRoot } from '../git/shared-root';
import { exists, readText, spelledOnDisk } from '../store/read';
import { isSameChoice, parseLog, topicKey, type Log, type LoggedDecision } from './parse';

export interface Decision extends LoggedDecision {
  /** As `displayPath` gives it. */
  path: string;
  /** False once a later entry on the topic has replaced it. */
  standing: boolean;
}

interface LogFile extends Log {
  path: string;
}

/** All worktrees log to the main one, so that they see each other's decisions before any merge. */
export function logRoot({ root }: Context): string {
  const shared = sharedRoot(root);
  const isCheckedOut = shared === root || exists(join(findRepository(shared)?.worktree ?? shared, '.git'));
  return isCheckedOut ? shared : root;
}

export function logPath(context: Context, root = logRoot(context)): string {
  return spelledOnDisk(resolve(root, context.config.decisionsFile));
}

/** Absolute paths of the logs that exist: this worktree's own copy, then the shared one. */
export function decisionFiles(context: Context): string[] {
  return [...new Set([logPath(context, context.root), logPath(context)])].filter(exists);
}

/** In the order of `decisionFiles`. */
function readLogs(context: Context): LogFile[] {
  return decisionFiles(context).map((file) => ({
    ...parseLog(readText(file)?.text ?? ''),
    path: displayPath(context.root, file),
  }));
}

/** Every entry, oldest first. */
export function readDecisions(context: Context): Decision[] {
  return decisionsIn(readLogs(context));
}

function decisionsIn(logs: readonly LogFile[]): Decision[] {
  const [shared = [], own = []] = logs
    .toReversed()
    .map(({ decisions, path }) => decisions.map((entry) => ({ ...entry, path })));
  const identity = ({ topic, choice, time }: LoggedDecision): string => [topic, choice, time].join('\n');
  const known = new Set(shared.map(identity));
  const entries = [...own.filter((entry) => !known.has(identity(entry))), ...shared];
  const latest = new Map(
    entries.filter((each) => !each.withdrawn).map((each) => [topicKey(each.topic), each]),
  );
  return entries.map((entry) => ({ ...entry, standing: latest.get(topicKey(entry.topic)) === entry }));
}

/** The latest decision on each topic, oldest first. */
export function standingDecisions(context: Context): Decision[] {
  return readDecisions(context).filter(({ standing }) => standing);
}

/** `topic: choice — why` */
export function describeDecision({ topic, choice, why }: LoggedDecision): string {
  return `${topic === choice ? '' : `${topic}: `}${choice}${why && ` — ${why}`}`;
}

/** Contradictions that came in by hand or through a merge, where `decide` could not refuse them, and what is left unread. */
export function checkDecisions(context: Context): Finding[] {
  let logs: LogFile[];
  try {
    logs = readLogs(context);
  } catch (error) {
    return [unreadable(context.config.decisionsFile, error)];
  }
  const settled = new Map<string, Decision>();
  const disputes = new Map<string, Finding>();
  for (const decision of decisionsIn(logs).filter(({ withdrawn }) => !withdrawn)) {
    const { topic, choice, path, line } = decision;
    const key = topicKey(topic);
    const earlier = settled.get(key);
    settled.set(key, decision);
    if (decision.supersedes !== null) {
      disputes.delete(key);
    } else if (earlier && !isSameChoice(earlier.choice, choice)) {
      const message = `"${topic}" is settled as "${choice}" here, but as "${earlier.choice}" at ${earlier.path}:${earlier.line}. Log the choice that holds with --supersede.`;
      disputes.set(key, {
        severity: 'warning',
        code: 'decision-conflict',
        path,
        line,
        message,
        subject: topic,
      });
    }
  }
  return [...disputes.values(), ...logs.slice(0, 1).flatMap(unreadIn)];
}

function unreadIn({ unread, path }: LogFile): Finding[] {
  return unread.map(({ text, number }) => ({
    severity: 'info',
    code: 'decisions-ambiguous',
    path,
    line: number,
    message: `"${truncate(text, 80)}" is not read as a decision. If it is one, give it a "Decision:" line.`,
  }));
}
