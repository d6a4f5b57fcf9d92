/** Input fields with their descriptions. zod's mini build starts several times faster than the full one. */
import * as z from 'zod/mini';

export const input = z.strictObject;
export const optional = z.optional;
export const withDefault = z._default;

function described<Schema extends z.ZodMiniType>(schema: Schema, description: string): Schema {
  z.globalRegistry.add(schema, { description });
  return schema;
}

export function text(description: string): z.ZodMiniString<string> {
  return described(z.string(), description);
}

/** Text that says something: neither empty nor only spaces. */
export function words(description: string): z.ZodMiniString<string> {
  return described(z.string().check(z.refine((value) => value.trim() !== '')), description);
}

export function flag(description: string): z.ZodMiniDefault<z.ZodMiniBoolean<boolean>> {
  return withDefault(described(z.boolean(), description), false);
}

export function count(description: string, minimum = 1): z.ZodMiniNumberFormat {
  return described(z.int().check(z.minimum(minimum)), description);
}

/** On the command line: separated by commas, or the flag repeated. */
export function list(description: string): z.ZodMiniArray<z.ZodMiniString<string>> {
  return described(z.array(z.string()), description);
}

const REPEATED = new WeakSet<object>();

/** On the command line: the flag repeated. A comma is part of the text. */
export function texts(description: string): z.ZodMiniArray<z.ZodMiniString<string>> {
  const schema = list(description);
  REPEATED.add(schema);
  return schema;
}

/** `execute` gives an operation with this field the context of that track. */
export const track = optional(words("A track other than the branch's"));

export const tracks = flag('Give each branch a ledger of its own, so that branches merge without conflict');

export function choice<const Values extends readonly string[]>(
  values: Values,
  description: string,
): z.ZodMiniEnum<z.core.util.ToEnum<Values[number]>> {
  return described(z.enum(values), description);
}

export interface FieldInfo {
  name: string;
  type: string;
  description: string;
  required: boolean;
  /** For a list whose items are not split at commas. */
  isRepeated?: boolean;
  choices?: string[];
  default?: unknown;
}

/** What a surface needs to offer each field of an operation's input. */
export function describeFields(schema: z.ZodMiniObject): FieldInfo[] {
  return Object.entries(schema.shape).map(([name, field]) => {
    const info: FieldInfo = { name, type: '', description: '', required: true };
    let inner = field as z.core.$ZodTypes;
    for (let { def } = inner._zod; def.type === 'optional' || def.type === 'default'; { def } = inner._zod) {
      info.required = false;
      if (def.type === 'default') info.default = def.defaultValue;
      inner = def.innerType as z.core.$ZodTypes;
    }
    const { def } = inner._zod;
    if (def.type === 'enum') info.choices = Object.values(def.entries).map(String);
    if (REPEATED.has(inner)) info.isRepeated = true;
    return { ...info, type: def.type, description: z.globalRegistry.get(inner)?.description ?? '' };
  });
}
