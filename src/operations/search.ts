import { searchableMemoryFiles } from '../agents/claude-memory';
import type { HostContext } from '../agents/host';
import { decisionFiles } from '../core/decisions/log';
import { listOverwritten } from '../core/flows/overwritten';
import { HIT_KINDS, ledgerSources, search, type Hit, type Source } from '../core/flows/search';
import { sectionDocuments, wholeFileDocuments } from '../core/flows/search-documents';
import { searchableInboxFiles } from '../core/inbox/items';
import { searchableLessonFiles } from '../core/lessons/lessons';
import { choice, count, input, optional, withDefault, words } from './fields';
import { findingLines } from './finding-lines';
import { operation } from './operation';

function sources(context: HostContext): Source[] {
  return [
    ...ledgerSources(context),
    { kind: 'decisions', paths: () => decisionFiles(context), documents: sectionDocuments },
    { kind: 'lessons', paths: () => searchableLessonFiles(context), documents: sectionDocuments },
    { kind: 'memory', paths: () => searchableMemoryFiles(context), documents: wholeFileDocuments },
    { kind: 'inbox', paths: () => searchableInboxFiles(context), documents: wholeFileDocuments },
    {
      kind: 'overwritten',
      paths: () => listOverwritten(context).map(({ path }) => path),
      documents: wholeFileDocuments,
    },
  ];
}

function renderHit({ anchor, time = '', title, path, line, snippet }: Hit): string {
  const place = anchor ? `${anchor}  ${time.slice(0, 10)}` : `${path}:${line}`;
  return `${place}  ${title}${snippet === title ? '' : `\n    ${snippet}`}`;
}

const searchOperation = operation({
  name: 'search',
  summary: 'Search the handoff, archive, decisions, lessons, memory and inbox.',
  input: input({
    query: words('All terms must match; quotes make a phrase'),
    limit: withDefault(count('At most this many'), 20),
    kind: optional(choice(HIT_KINDS, 'Only hits of this kind')),
  }),
  effect: 'read',
  cli: { positional: ['query'], joinsWords: true },
  mcp: { tool: 'search', fields: ['query', 'limit'] },
  run(context, { query, limit, kind }) {
    const wanted = sources(context).filter((source) => kind === undefined || source.kind === kind);
    return search(context, wanted, query, limit);
  },
  render({ hits, total, problems }) {
    const more =
      total > hits.length ? [`… and ${total - hits.length} more; add a term or raise the limit.`] : [];
    return [
      ...(total === 0 ? ['Nothing found.'] : hits.map(renderHit)),
      ...more,
      ...findingLines(problems),
    ].join('\n');
  },
});

export const searchOperations = [searchOperation] as const;
