import { dirname, resolve } from 'node:path';
import type { HostContext } from '../core/clients/client';
import { searchableMemoryFiles, sharedMemory } from '../core/clients/memory-index';
import { decisionFiles } from '../core/decisions/log';
import { rankedResults, search } from '../core/flows/search';
import { gather, HIT_KINDS, ledgerSources, type Corpus, type Source } from '../core/flows/search-corpus';
import { maskedDocuments, sectionDocuments, wholeFileDocuments } from '../core/flows/search-documents';
import type { Hit } from '../core/flows/search-hit';
import { pastSources } from '../core/flows/search-past';
import { searchableInboxFiles } from '../core/inbox/items';
import { listOverwritten } from '../core/ledger/overwritten';
import { searchableLessonFiles } from '../core/lessons/lessons';
import { choice, count, input, optional, track, withDefault, words } from './fields';
import { findingLines } from './finding-lines';
import { operation } from './operation';

function sources(context: HostContext, onlyCurrent = false): Source[] {
  return [
    ...ledgerSources(context, onlyCurrent),
    {
      kind: 'decisions',
      paths: () => decisionFiles(context),
      // Among equals, the later decision comes first.
      documents: (path) => sectionDocuments(path).toReversed(),
    },
    { kind: 'lessons', paths: () => searchableLessonFiles(context), documents: sectionDocuments },
    { kind: 'memory', paths: () => searchableMemoryFiles(context), documents: wholeFileDocuments },
    { kind: 'inbox', paths: () => searchableInboxFiles(context), documents: wholeFileDocuments },
    {
      kind: 'overwritten',
      paths: () => listOverwritten(context).map(({ path }) => path),
      documents: maskedDocuments,
    },
  ];
}

const gatherAll = async (context: HostContext): Promise<Corpus> =>
  gather(context, [...sources(context), ...(await pastSources(context))]);

function renderHit(hit: Hit): string {
  const { anchor, time = '', title, path, line, entryLine, snippet, lastAnchor, choice, state } = hit;
  const place = anchor ? `${anchor}  ${time.slice(0, 10)}` : `${path}:${line}`;
  const remark = lastAnchor ? `last in ${lastAnchor}` : state;
  const passage = snippet === title ? '' : `\n    ${entryLine ? `line ${entryLine}: ` : ''}${snippet}`;
  return `${place}  ${title}${choice ? ` → ${choice}` : ''}${remark ? `  (${remark})` : ''}${passage}`;
}

const query = words('Words or a question; quotes make a phrase');
const limit = withDefault(count('At most this many'), 20);

let prepared: { root: string; corpus: Promise<Corpus> } | undefined;

/** A query that is typed meanwhile waits for the same reading. If that fails, the next one tries again. */
function prepareFor(context: HostContext): Promise<Corpus> {
  const corpus = gatherAll(context);
  prepared = { root: context.root, corpus };
  corpus.catch(() => (prepared = undefined));
  return corpus;
}

const searchOperation = operation({
  name: 'search',
  summary: 'Search the handoff, archive, decisions, lessons, memory and inbox.',
  input: input({
    query,
    limit,
    kind: optional(choice(HIT_KINDS, 'Only hits of this kind')),
    track,
  }),
  effect: 'read',
  cli: { positional: ['query'], joinsWords: true },
  mcp: { tool: 'search', fields: ['query', 'limit'] },
  async run(context, { query, limit, kind, track }) {
    const wanted = sources(context, track !== undefined).filter(
      (source) => kind === undefined || source.kind === kind,
    );
    // The committed versions are the project's, and no track's.
    const hasPast = (kind ?? 'git') === 'git' && (track === undefined || !context.place);
    const past = hasPast ? await pastSources(context) : [];
    const found = await search(gather(context, [...wanted, ...past]), query, limit);
    const folders = new Map(
      found.results.filter((hit) => hit.kind === 'memory').map(({ path }) => [dirname(path), path]),
    );
    for (const path of folders.values())
      found.problems.push(...sharedMemory(context, resolve(context.root, path)));
    return found;
  },
  render: ({ results, problems }, { limit }, voice) =>
    [
      ...(results.length === 0 ? ['Nothing found.'] : results.map(renderHit)),
      ...(results.length === limit ? ['There may be more; add a term or raise the limit.'] : []),
      ...findingLines(problems, voice),
    ].join('\n'),
});

const prepare = operation({
  name: 'search prepare',
  summary: 'Read the files for a search box that has just opened.',
  input: input({}),
  effect: 'read',
  cli: false,
  async run(context) {
    const corpus = await prepareFor(context);
    // The first search reads the index and compiles the code; no key should wait for that.
    for (const query of ['e', 'handoff zqx']) await rankedResults(corpus, query, 50);
    return { documents: corpus.shelf.size };
  },
});

const searchAsTyped = operation({
  name: 'search as typed',
  summary: 'Search the files as they were when the search box opened.',
  input: input({ query, limit }),
  effect: 'read',
  cli: false,
  async run(context, { query, limit }) {
    const corpus = await (prepared?.root === context.root ? prepared.corpus : prepareFor(context));
    return { results: await rankedResults(corpus, query, limit) };
  },
});

export const searchOperations = [searchOperation, prepare, searchAsTyped] as const;
