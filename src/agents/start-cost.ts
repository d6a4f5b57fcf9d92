/** What a session has in its context before the first prompt, as far as this project puts it there. */
import { resolve } from 'node:path';
import { displayPath } from '../core/base/paths';
import { estimateTokens } from '../core/base/tokens';
import type { Client, HostContext } from '../core/clients/client';
import { instructionFiles } from '../core/clients/instruction-files';
import { chooseIndex } from '../core/clients/memory-index';
import type { Briefing } from '../core/flows/briefing';
import { joinLines } from '../core/markdown/blocks';
import { linesOf } from '../core/markdown/parse';
import { loadedLines } from '../core/memory/load';
import { readIndex } from '../core/memory/status';
import { quietly } from '../core/store/kept';
import { readLinked } from '../core/store/linked';
import { MEGABYTE } from '../core/store/read';
import { hasServer, hasUserSetup } from './setup/installed';
import { forUser, instructionsFile } from './setup/user-level';

export interface CostPart {
  kind: 'briefing' | 'instructions' | 'skill' | 'memory' | 'tools';
  /** A part of the briefing, or a file as `displayPath` gives it. */
  name: string;
  tokens: number;
}

export interface StartCost {
  /** Whose files were counted. */
  client: Client['id'];
  tokens: number;
  parts: CostPart[];
}

/** The list's own limit of 9,000 characters. Only the server has the list, and a lower tier has a shorter one. */
export const TOOL_LIST_TOKENS = 2500;

const textOf = (path: string): string => quietly(() => readLinked(path, MEGABYTE)?.text) ?? '';

/** Until a skill is used, the model has only its name and description. */
const frontMatterOf = (text: string): string =>
  joinLines(linesOf(text).filter(({ kind }) => kind === 'frontMatter'));

function loadedPartOf(index: string): string {
  const lines = linesOf(readIndex(index).text);
  return joinLines(lines.slice(0, loadedLines(lines, 'characters')));
}

export function startCost(context: HostContext, client: Client, pieces: Briefing['pieces']): StartCost {
  const { root } = context;
  const file = (kind: CostPart['kind'], path: string, text: string): CostPart => ({
    kind,
    name: displayPath(root, path),
    tokens: estimateTokens(text),
  });
  const found = (quietly(() => instructionFiles(context)) ?? []).filter(({ clients }) =>
    clients.includes(client.id),
  );
  const setUps = [client, ...(hasUserSetup(context, client) ? [forUser(context, client)] : [])];
  const own = setUps
    .map((each) => resolve(root, instructionsFile(each)))
    .filter((each) => !found.some(({ path }) => path === each))
    .map((path) => ({
      kind: path.endsWith('SKILL.md') ? ('skill' as const) : ('instructions' as const),
      path,
    }));
  const loaded = [...found, ...own];
  const index = client.memory ? quietly(() => chooseIndex(context, undefined)) : undefined;
  const server = setUps
    .flatMap(({ mcp }) => mcp.servers)
    .find((each) => quietly(() => hasServer(root, each)));
  const parts: CostPart[] = [
    ...pieces.map(({ part, text }): CostPart => ({
      kind: 'briefing',
      name: part,
      tokens: estimateTokens(text),
    })),
    ...loaded.map(({ kind, path }) =>
      file(kind, path, kind === 'skill' ? frontMatterOf(textOf(path)) : textOf(path)),
    ),
    ...(index ? [file('memory', index, quietly(() => loadedPartOf(index)) ?? '')] : []),
    ...(server ? [{ kind: 'tools' as const, name: server.file, tokens: TOOL_LIST_TOKENS }] : []),
  ].filter(({ tokens }) => tokens > 0);
  return { client: client.id, tokens: parts.reduce((sum, { tokens }) => sum + tokens, 0), parts };
}
