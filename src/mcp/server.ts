import { McpServer, type CallToolResult } from '@modelcontextprotocol/server';
import { createContext } from '../agents/host';
import { HandoffError, toHandoffError, wordError } from '../core/base/errors';
import { say } from '../core/base/phrase';
import { printable, truncate } from '../core/base/text';
import { includesTier, type Tier } from '../core/base/tiers';
import { VERSION } from '../core/base/version';
import { toolCaller } from '../core/clients/caller';
import type { Environment } from '../core/clients/client';
import { STEPS } from '../core/flows/steps';
import { decode } from '../core/store/encoding';
import { operations } from '../operations';
import { execute } from '../operations/operation';
import { toolsOf } from './tools';
import { toolVoice } from './voice';

export interface ServerOptions {
  cwd: string;
  env: Environment;
  tier: Tier;
}

/** Clients that defer tools show the model only this and the tools' names. */
const instructionsFor = (tier: Tier): string =>
  [
    'Session Handoff keeps the state of this project between sessions. Call resume first unless a briefing is',
    'already in your context. Call update for single items. When a task ends, call close with done, next and title.',
    'For history use search, then show, and why for one file; never read or edit the archive files.',
    ...(includesTier(tier, STEPS.lesson.tier) ? ['After a mistake or a correction, add to lessons.'] : []),
    ...(includesTier(tier, STEPS.decision.tier) ? ['After a lasting choice, log it with decisions.'] : []),
  ].join(' ');

/** Some clients refuse a result past 25,000 tokens, and a Chinese character is about one. */
const MAX_RESULT_LENGTH = 24_000;
const CUT_NOTICE = '\n[Cut here: the answer is too long. Ask for less, or use the handoff command.]';

export function createServer({ cwd, env, tier }: ServerOptions): McpServer {
  const offered = operations.filter((each) => includesTier(tier, each.tier));
  const tools = toolsOf(offered);
  const mcp = new McpServer({ name: 'handoff', version: VERSION }, { instructions: instructionsFor(tier) });
  // The low-level handlers, because `execute` validates input, and registered tools get wordier schemas.
  const { server } = mcp;
  server.registerCapabilities({ tools: {} });
  server.setRequestHandler('tools/list', () => ({ tools: tools.map(({ definition }) => definition) }));
  server.setRequestHandler('tools/call', async ({ params }, { mcpReq }) => {
    let voice = toolVoice(env, offered);
    try {
      const tool = tools.find(({ definition }) => definition.name === params.name);
      if (!tool)
        throw new HandoffError(
          'usage',
          say('no-such-tool', 'There is no tool named {name}.', { name: params.name }),
        );
      const { operation, input } = tool.resolve(params.arguments ?? {});
      voice = toolVoice(env, offered, operation);
      // Made anew for each call, so that an edited config applies at once.
      const started = createContext({ cwd, env, actor: { surface: 'mcp' } });
      const { actor, cwd: standing = cwd } = toolCaller(started, {
        // eslint-disable-next-line @typescript-eslint/no-deprecated -- the only source before protocol 2026-07-28
        clientName: server.getClientVersion()?.name,
        meta: mcpReq._meta ?? {},
        tool: params.name,
        input: params.arguments ?? {},
      });
      // The session may have moved into a worktree since it started this server.
      const context = createContext({ cwd: standing, startedIn: cwd, env, actor });
      const { render, notice } = await execute(operation, context, input);
      const rendered = render(voice);
      if (typeof rendered !== 'string') return answer(decode(Buffer.from(rendered)).text);
      return answer([rendered, notice(rendered)].filter(Boolean).join('\n'));
    } catch (error) {
      return { ...answer(wordError(toHandoffError(error), voice).join('\n')), isError: true };
    }
  });
  return mcp;
}

function answer(text: string): CallToolResult {
  const fitted = text.length > MAX_RESULT_LENGTH ? truncate(text, MAX_RESULT_LENGTH) + CUT_NOTICE : text;
  return { content: [{ type: 'text', text: printable(fitted) }] };
}
