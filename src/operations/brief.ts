import { resolve } from 'node:path';
import { LANGUAGES } from '../core/base/config';
import { HandoffError } from '../core/base/errors';
import { wordTold } from '../core/base/finding';
import { displayPath } from '../core/base/paths';
import { say } from '../core/base/phrase';
import { oneLine, plural } from '../core/base/text';
import { checkBrief, refuseOversized, type BriefReport } from '../core/flows/brief-check';
import { briefPath, readBriefFile, saveBrief } from '../core/flows/brief-file';
import { changedFiles, prefillDrafts } from '../core/flows/brief-prefill';
import { readGitState } from '../core/git/state';
import { missingSections } from '../core/handoff/briefs/completeness';
import { parseDraft } from '../core/handoff/briefs/parse';
import { renderDraft } from '../core/handoff/briefs/render';
import { KINDS, TEMPLATE_KINDS } from '../core/handoff/briefs/templates';
import { revisionOf } from '../core/ledger/handoff-file';
import { refuseSecrets } from '../core/secrets/secrets';
import { realPath } from '../core/store/confine';
import { NEW_TEXT } from './admit';
import { choice, flag, input, list, optional, text, withDefault, words } from './fields';
import { operation } from './operation';

const NAMES = { brief: 'brief', session: 'session handoff', message: 'message', text: 'text' };
const allowSecrets = flag('Write it even if it seems to hold a secret');
const anyKind = optional(choice(KINDS, 'The template; by default the one that the text looks like'));
const sources = {
  anchor: optional(words('Prefill from this archive entry instead of HANDOFF.md')),
  inbox: optional(words('Prefill from this inbox item instead of HANDOFF.md')),
  blank: flag('Prefill nothing'),
  changes: flag("List git's changed files among the key files"),
};

const create = operation({
  name: 'brief new',
  summary: 'Print a brief to fill in, prefilled from HANDOFF.md and the standing decisions.',
  input: input({
    kind: withDefault(choice(TEMPLATE_KINDS, 'An agent brief, a session handoff or a message'), 'brief'),
    lang: optional(choice(LANGUAGES, "Language of the headings; the project's by default")),
    topic: optional(text('A few words for the title')),
    ...sources,
    files: optional(list('More key files')),
    out: optional(words('Write it to this new file')),
    allowSecrets,
  }),
  effect: 'write',
  onlyReads: ({ out }) => out === undefined,
  async run(context, { kind, out, files, allowSecrets, ...request }) {
    const paths = files?.map((path) => displayPath(context.root, resolve(context.cwd, path)));
    const prefill = await prefillDrafts(context, { ...request, files: paths });
    const draft = prefill.draft(kind);
    const text = renderDraft(draft, { hints: true });
    // Its words come from files, and so have not passed the check of the input.
    if (out !== undefined && !allowSecrets) refuseSecrets(text, NEW_TEXT);
    const saved = out === undefined ? null : await saveBrief(context, { path: out, text });
    const missing = missingSections(draft).map(({ heading }) => heading.en);
    return { kind, text, missing, path: saved?.path ?? null, findings: prefill.findings };
  },
  render({ text, missing, path, findings }, _, voice) {
    const problems = findings.map((each) => wordTold(each, voice));
    if (path === null)
      return (
        text + problems.map((message) => `\n<!-- ${oneLine(message).replaceAll('-->', '-- >')} -->`).join('')
      );
    const left = missing.length > 0 ? ` Still to fill in: ${missing.join(', ')}.` : '';
    return [`Wrote ${path}.${left}`, ...problems].join('\n');
  },
});

const hasErrors = ({ findings }: BriefReport): boolean =>
  findings.some(({ severity }) => severity === 'error');

const check = operation({
  name: 'brief check',
  summary: 'Name the sections that an agent brief lacks, and its other faults.',
  input: input({
    text: optional(text('The brief')),
    path: optional(words('Or its file')),
    kind: anyKind,
  }),
  effect: 'read',
  cli: { positional: ['text'], files: { text: 'file' } },
  mcp: { tool: 'brief_check', fields: ['text', 'path'] },
  run(context, { text, path, kind }) {
    if (path !== undefined && text === undefined)
      return checkBrief(context, readBriefFile(briefPath(context, path)).text, kind);
    if (text !== undefined && path === undefined) return checkBrief(context, text, kind);
    throw new HandoffError(
      'usage',
      say('one-brief-needed', 'brief check needs exactly one brief: a file, or its text.'),
    );
  },
  render: (report, _, voice) =>
    [
      `The ${NAMES[report.kind]} is ${hasErrors(report) ? 'not ' : ''}ready: ${plural(report.lines, 'line')}, about ${plural(report.tokens, 'token')}.`,
      ...report.findings.map((each) => `line ${each.line}: ${each.severity}: ${wordTold(each, voice)}`),
    ].join('\n'),
  exitCode: (report) => (hasErrors(report) ? 1 : 0),
});

const prefill = operation({
  name: 'brief prefill',
  summary: 'One prefilled draft for each template.',
  input: input(sources),
  effect: 'read',
  cli: false,
  async run(context, request) {
    const { draft, findings } = await prefillDrafts(context, request);
    const drafts = { brief: draft('brief'), session: draft('session'), message: draft('message') };
    for (const each of Object.values(drafts)) refuseOversized(renderDraft(each));
    return { drafts, findings };
  },
});

const parse = operation({
  name: 'brief parse',
  summary: 'A text as a draft.',
  input: input({ text: text('The Markdown'), kind: anyKind }),
  effect: 'read',
  cli: false,
  isVerbatim: () => true,
  run(_, { text, kind }) {
    refuseOversized(text);
    return parseDraft(text, kind).draft;
  },
});

const open = operation({
  name: 'brief open',
  summary: 'A file as a draft.',
  input: input({ path: words('The file'), kind: anyKind }),
  effect: 'read',
  cli: false,
  isVerbatim: () => true,
  run({ root }, { path, kind }) {
    const file = readBriefFile(resolve(root, path));
    const saved = { path: displayPath(root, realPath(file.path)), revision: revisionOf(file) };
    return { draft: parseDraft(file.text, kind).draft, file: saved };
  },
});

const save = operation({
  name: 'brief save',
  summary: 'Write a brief to a file.',
  input: input({
    path: words('The file'),
    text: text('The Markdown'),
    ifRevision: optional(words('Replace the file if it still has this revision')),
    overwrite: flag('Replace the file whatever it holds'),
    allowSecrets,
  }),
  effect: 'destructive',
  cli: false,
  run: (context, request) => saveBrief({ ...context, cwd: context.root }, request),
});

const changes = operation({
  name: 'brief changes',
  summary: "Git's changed files, to offer as key files.",
  input: input({}),
  effect: 'read',
  cli: false,
  run: async (context) => ({ paths: changedFiles(await readGitState(context)) }),
});

export const briefOperations = [create, check, prefill, parse, open, save, changes] as const;
