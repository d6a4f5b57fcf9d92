/** Turns operations into tools. Every session pays for each character here, so the schemas say nothing twice. */
import type { Tool } from '@modelcontextprotocol/server';
import { HandoffError } from '../core/base/errors';
import { listed, say } from '../core/base/phrase';
import { describeFields, type FieldInfo } from '../operations/fields';
import type { Operation } from '../operations/operation';

type Arguments = Record<string, unknown>;
type Properties = NonNullable<Tool['inputSchema']['properties']>;

export interface OperationTool {
  definition: Tool;
  /** The operation that a call means, with its input. Refuses any field that agents are not offered. */
  resolve: (args: Arguments) => { operation: Operation; input: Arguments };
}

export function toolsOf(operations: readonly Operation[]): OperationTool[] {
  const names = new Set(operations.flatMap(({ mcp }) => mcp?.tool ?? []));
  return [...names].map((name) => {
    const members = operations.filter(({ mcp }) => mcp?.tool === name);
    return { definition: define(name, members), resolve: (args) => resolveCall(name, members, args) };
  });
}

const actionOf = ({ mcp }: Operation): string | undefined => mcp?.action;

export function offeredFields({ input, mcp }: Operation): FieldInfo[] {
  return describeFields(input).filter(({ name }) => mcp?.fields?.includes(name) ?? true);
}

function define(name: string, members: Operation[]): Tool {
  const actions = members.flatMap((member) => actionOf(member) ?? []);
  const fields = members.flatMap(offeredFields);
  const properties: Properties = actions.length > 0 ? { action: { type: 'string', enum: actions } } : {};
  for (const field of fields) properties[field.name] ??= property(name, field);
  const required =
    actions.length > 0 ? ['action'] : fields.flatMap((each) => (each.required ? each.name : []));
  return {
    name,
    description: members.map(describe).join('\n'),
    inputSchema: { type: 'object', properties, ...(required.length > 0 && { required }) },
    annotations: annotationsOf(members),
  };
}

/** Clients take a tool for destructive and far-reaching unless it says otherwise, and then ask before each call. */
function annotationsOf(members: Operation[]): Tool['annotations'] {
  if (members.every(({ effect }) => effect === 'read')) return { readOnlyHint: true };
  return {
    destructiveHint: members.some(({ effect }) => effect === 'destructive'),
    // A message sets another agent to work.
    openWorldHint: members.some(({ name }) => name === 'send'),
  };
}

/** `add(slug,text,force?): Summary.` for an action; the summary alone for a tool of one operation. */
function describe(operation: Operation): string {
  const action = actionOf(operation);
  if (action === undefined) return operation.summary;
  const fields = offeredFields(operation).map(({ name, required }) => (required ? name : `${name}?`));
  return `${action}(${fields.join(',')}): ${operation.summary}`;
}

/** Fields that their names, or the tool's description, say enough about: in any tool, or in the one before the dot. */
const SELF_EVIDENT = new Set(
  `add allowSecrets blocker choice client done dryRun filter ifRevision keywords limit name next note page slug supersede
  task title topic track tried why brief_check.text inbox.text message.folder message.id route.files sessions.query
  why.path`.split(/\s+/),
);

function property(tool: string, { name, type, choices, description }: FieldInfo): Properties[string] {
  return {
    type: choices ? 'string' : type,
    ...(choices && { enum: choices }),
    ...(type === 'array' && { items: { type: 'string' } }),
    ...(description && !SELF_EVIDENT.has(name) && !SELF_EVIDENT.has(`${tool}.${name}`) && { description }),
  };
}

function resolveCall(
  name: string,
  members: Operation[],
  args: Arguments,
): ReturnType<OperationTool['resolve']> {
  const { action, ...given } = args;
  const operation = members.find((member) => actionOf(member) === (action ?? undefined));
  if (!operation) {
    const actions = members.flatMap((member) => actionOf(member) ?? []);
    throw new HandoffError(
      'usage',
      actions.length > 0
        ? say('wrong-action', '{name}: action must be one of {actions}.', { name, actions: listed(actions) })
        : say('no-actions', '{name}: action is not a field of it.', { name }),
    );
  }
  // Some models send null for every field that they do not use.
  const input = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== null));
  const fields = offeredFields(operation);
  // Or one item without the list around it.
  for (const { name, isRepeated } of fields)
    if (isRepeated && typeof input[name] === 'string') input[name] = [input[name]];
  const offered = fields.map((field) => field.name);
  const unknown = Object.keys(input).filter((key) => !offered.includes(key));
  if (unknown.length > 0) {
    throw new HandoffError(
      'usage',
      say('unknown-fields', '{name} does not take {fields}.', {
        name: operation.name,
        fields: listed(unknown),
      }),
      offered.length > 0
        ? say('known-fields', 'It takes {fields}.', { fields: listed(offered) })
        : say('no-fields', 'It takes no fields.'),
    );
  }
  return { operation, input };
}
