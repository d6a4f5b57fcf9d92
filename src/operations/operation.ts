import type * as z from 'zod/mini';
import { once } from '../core/base/collections';
import { HandoffError } from '../core/base/errors';
import { displayPath } from '../core/base/paths';
import { ENGLISH, say, word, type Voice } from '../core/base/phrase';
import type { Tier } from '../core/base/tiers';
import type { HostContext } from '../core/clients/client';
import type { Launch } from '../core/clients/program';
import { keepPrivateLedger, locateForWriting } from '../core/flows/private-upkeep';
import { hasOwnLedger } from '../core/project/find';
import { describeHiddenPrivate, describePrivate, isStarted, privateFolderOf } from '../core/project/private';
import { refusedSettings } from '../core/project/reach';
import { noteMet, rememberPlace } from '../core/project/state';
import { maskData } from '../core/secrets/mask-data';
import { holdsSecret } from '../core/secrets/secrets';
import { quietly } from '../core/store/kept';
import { locateLedger } from '../core/tracks/locate';
import { admit } from './admit';
import { wrongInput } from './wrong-input';

export type Effect = 'read' | 'write' | 'destructive';
export type Shape = Record<string, z.ZodMiniType>;
type Parsed<Fields extends Shape> = z.output<z.ZodMiniObject<Fields>>;

/** One use case, defined once. The CLI, the MCP server and the editor all derive their side of it from this. */
export interface Operation<
  Name extends string = string,
  Fields extends Shape = Shape,
  Output extends object = object,
> {
  /** The words after `handoff`. */
  name: Name;
  summary: string;
  input: z.ZodMiniObject<Fields>;
  /** The most that a call can do. */
  effect: Effect;
  /** The first tier in which agents are given it. By default they always are. */
  tier?: Tier;
  /** For a writing operation: true for a call that only looks, such as a dry run. */
  onlyReads?(input: Parsed<Fields>): boolean;
  /** True for a call whose answer keeps its likely secrets: a text to edit, or a message that was checked when it was sent. */
  isVerbatim?(input: Parsed<Fields>, actor: HostContext['actor']): boolean;
  /** `false` keeps it out of the CLI. Fields become `--kebab-case` flags unless they are listed as positional. */
  cli?:
    | false
    | {
        positional?: readonly string[];
        /** The last positional field takes all remaining words, so that they need no quotes. */
        joinsWords?: true;
        /** Text fields that the CLI reads from a FILE or `-`, each with the name of its flag or argument. */
        files?: Readonly<Record<string, string>>;
      };
  /** Offers it to agents. Operations that share a `tool` become one tool with an `action` field. */
  mcp?: {
    tool: string;
    action?: string;
    /** The fields that agents get; all by default. Every session pays for each one. */
    fields?: readonly string[];
  };
  /** Returns JSON-safe data. */
  run(context: HostContext, input: Parsed<Fields>): Output | Promise<Output>;
  /** Text for a person or an agent; bytes go out untouched. Operations for the editor alone have none. */
  render?(output: Output, input: Parsed<Fields>, voice: Voice): string | Uint8Array;
  /** A program that the command line hands its terminal to, instead of printing. Without a terminal it prints. */
  launch?(output: Output): Launch;
  /** 1 for a failed check, 3 for pending. */
  exitCode?(output: Output): 0 | 1 | 3;
}

export function operation<const Name extends string, Fields extends Shape, Output extends object>(
  definition: Operation<Name, Fields, Output>,
): Operation<Name, Fields, Output> {
  return definition;
}

export interface Outcome<Output extends object = object> {
  /** Made when it is first read. Like the rendered text, it has likely secrets masked. */
  readonly output: Output;
  launch: Launch | undefined;
  exitCode: 0 | 1 | 3;
  render: (voice?: Voice) => string | Uint8Array;
  /** What the caller should know besides the text that it was `shown`, and a pipe should not get. */
  notice: (shown: string | Uint8Array) => string | undefined;
}

/**
 * The only way any surface runs an operation. It validates the input, finds the track, keeps an untrusted workspace
 * read-only, and lets no likely secret in or out.
 */
export async function execute<Fields extends Shape, Output extends object>(
  definition: Operation<string, Fields, Output>,
  context: HostContext,
  rawInput: unknown,
): Promise<Outcome<Output>> {
  const parsed = definition.input.safeParse(rawInput ?? {}, { reportInput: true });
  if (!parsed.success) throw wrongInput(definition.name, parsed.error.issues);
  const writes = definition.effect !== 'read' && !definition.onlyReads?.(parsed.data);
  if (writes && !context.trusted) {
    throw new HandoffError(
      'untrusted',
      say('read-only-workspace', 'This workspace is not trusted, so it is read-only.'),
      say('trust-to-write', 'Trust it to make changes.'),
    );
  }
  const input = admit(parsed.data, writes);
  // First, so that a project whose handoff cannot be read is met too. A preview leaves no trace.
  if (definition.effect === 'read') noteMet(context);
  const { track } = input as { track?: string };
  let output: Output;
  try {
    output = await definition.run(await (writes ? locateForWriting : locateLedger)(context, track), input);
  } catch (error) {
    throw masked(withSandboxAdvice(context, error));
  }
  if (writes) {
    quietly(() => rememberPlace(context));
    await keepPrivateLedger(context).catch(() => undefined);
  }
  const shown = <Data>(data: Data): Data =>
    definition.isVerbatim?.(input, context.actor) ? data : maskData(data);
  const data = once(() => shown(output));
  return {
    get output() {
      return data();
    },
    launch: definition.launch?.(output),
    exitCode: definition.exitCode?.(output) ?? 0,
    render: (voice = ENGLISH) =>
      definition.render ? shown(definition.render(output, input, voice)) : JSON.stringify(data()),
    notice(text) {
      const place = 'track' in definition.input.shape ? privateNotice(context) : undefined;
      const notices = [...refusedSettings(context).map((cause) => word(cause)), ...(place ? [place] : [])];
      const untold = notices.filter((each) => typeof text !== 'string' || !text.includes(each));
      return shown(untold.join('\n')) || undefined;
    },
  };
}

/** A refusal may quote a file or the input. */
function masked(error: unknown): unknown {
  if (!(error instanceof HandoffError) || !holdsSecret(`${error.message}\n${error.next ?? ''}`)) return error;
  return new HandoffError(error.code, maskData(error.reason), maskData(error.remedy), error.location);
}

/** Looked for again, since the call may have started the ledger. */
function privateNotice({ root }: HostContext): string | undefined {
  const folder = privateFolderOf(root);
  if (!isStarted(folder)) return undefined;
  const path = displayPath(root, folder);
  return hasOwnLedger(root) ? describeHiddenPrivate(path).message : describePrivate(path);
}

/** An agent's sandbox keeps git's folder read-only, but the MCP server runs outside it. */
function withSandboxAdvice({ privateRoot, actor }: HostContext, error: unknown): unknown {
  if (!privateRoot || actor.surface !== 'cli' || !(error instanceof HandoffError)) return error;
  return error.code === 'io' && !error.next && error.message.includes(privateRoot)
    ? new HandoffError(
        'io',
        error.reason,
        say(
          'use-tool-in-sandbox',
          'In a sandbox, use the handoff MCP tool of the same name, which can write a private ledger.',
        ),
      )
    : error;
}
