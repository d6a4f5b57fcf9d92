/** Starts a draft from what the project already knows. */
import type { Language } from '../base/config';
import type { Context } from '../base/context';
import { actorName } from '../base/actor-name';
import { HandoffError } from '../base/errors';
import { causeOf, told, unreadable, type Finding } from '../base/finding';
import { say } from '../base/phrase';
import { oneLine } from '../base/text';
import { localTimestamp } from '../base/time';
import { settledDecisions } from '../decisions/log';
import { readGitState, type GitState } from '../git/state';
import { blockersItem, nested } from '../handoff/briefs/carry';
import { isFilled } from '../handoff/briefs/completeness';
import { newDraft, withTopic, type Draft, type SectionTexts } from '../handoff/briefs/draft';
import { decisionEntry, withEntries, withFiles } from '../handoff/briefs/entries';
import { extractSections } from '../handoff/briefs/extract';
import { NONE, type TemplateKind } from '../handoff/briefs/templates';
import { findEntry } from '../inbox/find';
import { openEntry } from '../inbox/items';
import { textOf } from '../ledger/entry';
import { shownHandoff } from '../ledger/found';
import { readText } from '../store/read';
import { fetchAnywhere } from './ledgers';

interface PrefillRequest {
  lang?: Language;
  topic?: string;
  /** The source, in the place of HANDOFF.md. */
  anchor?: string;
  inbox?: string;
  /** No source, no decisions and nothing from git. */
  blank?: boolean;
  /** Lists git's changed files among the key files. */
  changes?: boolean;
  files?: readonly string[];
}

interface Prefill {
  draft: (kind: TemplateKind) => Draft;
  /** Files that could not be read, and so gave nothing; places where the source may have been misread. */
  findings: Finding[];
}

const MOST_FILES = 20;
const MOST_DECISIONS = 20;

const WORDS = {
  en: {
    branch: 'Branch',
    commit: 'Commit',
    changed: 'Uncommitted files',
    earlier: 'Earlier state',
    more: 'and {} more',
    source: 'Based on',
  },
  zh: {
    branch: '分支',
    commit: '提交',
    changed: '未提交的文件',
    earlier: '此前的状态',
    more: '另有 {} 项',
    source: '来源',
  },
  ko: {
    branch: '브랜치',
    commit: '커밋',
    changed: '커밋하지 않은 파일',
    earlier: '이전 상태',
    more: '외 {}개',
    source: '출처',
  },
};

const more = (count: number, language: Language): string => WORDS[language].more.replace('{}', String(count));

/** The uncommitted files that can still be opened. */
export function changedFiles(git: GitState | undefined): string[] {
  return git?.changed.filter(({ status }) => !status.includes('D')).map(({ path }) => path) ?? [];
}

/** An earlier state carries its name and date, so that no reader takes it for the present one. */
async function namedSource(
  context: Context,
  { anchor, inbox, blank }: PrefillRequest,
): Promise<{ text: string; label: string } | undefined> {
  if ([anchor, inbox, blank].filter(Boolean).length > 1) {
    throw new HandoffError(
      'usage',
      say('flags-one-source', 'Choose only one of --anchor, --inbox and --blank.'),
    );
  }
  if (anchor) {
    const { entry, summary } = await fetchAnywhere(context, anchor);
    return { text: textOf(entry), label: `${summary.anchor} (${summary.time})` };
  }
  if (!inbox) return undefined;
  const { text, name, created } = openEntry(context, findEntry(context, inbox));
  return { text, label: created ? `${name} (${created})` : name };
}

function decisionEntries(context: Context, language: Language): string[] {
  const all = settledDecisions(context);
  const entries = all
    .slice(-MOST_DECISIONS)
    .map(({ topic, choice, why }) =>
      decisionEntry(topic === choice ? choice : `${topic}: ${choice}`, why, language),
    );
  const left = all.length - entries.length;
  return left > 0 ? [...entries, `- ${more(left, language)}: \`${context.config.decisionsFile}\``] : entries;
}

function stateOf(
  { state = '', questions = '' }: SectionTexts,
  git: GitState | undefined,
  language: Language,
): string {
  const words = WORDS[language];
  const lines: string[] = [];
  if (git) {
    const paths = git.changed.map(({ path }) => path);
    if (git.branch) lines.push(`- ${words.branch}: ${git.branch}`);
    if (git.commit) lines.push(`- ${words.commit}: ${git.commit.slice(0, 12)}`);
    lines.push(`- ${words.changed}:${paths.length === 0 ? ` ${NONE[language]}` : ''}`);
    lines.push(nested(withFiles('', paths.slice(0, MOST_FILES))));
    if (paths.length > MOST_FILES) lines.push(nested(`- ${more(paths.length - MOST_FILES, language)}`));
  }
  lines.push(blockersItem(questions, language));
  // The source names a branch and files of its own day, which must not pass for today's.
  if (state && git) lines.push(`- ${words.earlier}:`, nested(state));
  else lines.unshift(state);
  return lines.filter(Boolean).join('\n');
}

export async function prefillDrafts(context: Context, request: PrefillRequest): Promise<Prefill> {
  const { lang: language = context.config.language, topic = '', blank, changes, files = [] } = request;
  const findings: Finding[] = [];
  const unlessUnreadable = <Value>(path: string, read: () => Value): Value | undefined => {
    try {
      return blank ? undefined : read();
    } catch (error) {
      findings.push(unreadable(path, error));
      return undefined;
    }
  };
  const source = await namedSource(context, request);
  const text = source?.text ?? unlessUnreadable('HANDOFF.md', () => readText(shownHandoff(context))?.text);
  const { sections: found, doubts } = extractSections(text ?? '');
  const path = source?.label ?? 'HANDOFF.md';
  for (const { line, ...doubt } of doubts) {
    const located = told(
      say('doubt-at-line', '{path}, line {line}: {doubt}', { path, line, doubt: causeOf(doubt) }),
      doubt.remedy,
    );
    findings.push({ severity: 'warning', code: 'handoff-ambiguous', path, line, ...located });
  }
  const standing =
    unlessUnreadable(context.config.decisionsFile, () => decisionEntries(context, language)) ?? [];
  const git = blank && !changes ? undefined : await readGitState(context);

  const isNew = (entry: string): boolean => !text?.includes(entry);
  const decisions = withEntries(found.decisions ?? '', standing.filter(isNew));
  const paths = [...files, ...(changes ? changedFiles(git).slice(0, MOST_FILES) : [])];
  const shared = { ...found, decisions, files: withFiles(found.files ?? '', paths) };
  const origin = source ? [`> ${WORDS[language].source}: ${oneLine(source.label)}`] : [];
  const time = localTimestamp(context.now()).slice(0, 16).replace('T', ' ');
  const own = {
    brief: {
      preamble: origin.join(''),
      done: withEntries(found.done ?? '', isFilled(decisions) ? [decisions] : []),
    },
    session: {
      preamble: [`> Generated: ${time} | Session: ${actorName(context.actor)}`, ...origin].join('\n'),
      state: stateOf(found, blank ? undefined : git, language),
    },
    message: {},
  };
  return {
    findings,
    draft: (kind) => withTopic(newDraft(kind, language, { ...shared, ...own[kind] }), topic),
  };
}
