import { openSync } from 'node:fs';
import { Argument, InvalidArgumentError, Option, type Command } from 'commander';
import { toHandoffError } from '../core/base/errors';
import { decode, type Decoded } from '../core/store/encoding';
import { readPipe } from '../core/store/pipes';
import { MAX_DOCUMENT_BYTES } from '../core/store/read';
import { describeFields, type FieldInfo } from '../operations/fields';
import type { Operation } from '../operations/operation';

/** A file or a pipe that gave a field its text. */
export type InputFile = Decoded & { name: string; bytes: Buffer };

export interface Input {
  values: Record<string, unknown>;
  sources: InputFile[];
}

/** Declares the operation's fields on `command`. The result collects their values once the command is parsed. */
export function declareInput(command: Command, { input, cli }: Operation): () => Input {
  const { positional = [], files = {}, joinsWords } = cli || {};
  const order = ({ name }: FieldInfo): number => positional.indexOf(name);
  const readers = describeFields(input)
    .sort((a, b) => order(a) - order(b))
    .map((field) => {
      const file = files[field.name];
      const shown = file
        ? { ...field, name: file, description: `${field.description} (a file, or - for standard input)` }
        : field;
      const read =
        order(field) < 0
          ? declareOption(command, shown, file ? 'file' : field.isRepeated ? 'repeated' : field.type)
          : declareArgument(command, shown, joinsWords && field.name === positional.at(-1));
      return { name: field.name, isFile: file !== undefined, read };
    });

  return () => {
    const { values, sources }: Input = { values: {}, sources: [] };
    for (const { name, isFile, read } of readers) {
      const value = read();
      const source = isFile && typeof value === 'string' ? readInputFile(value) : undefined;
      if (source) sources.push(source);
      if (value !== undefined) values[name] = source?.text ?? value;
    }
    return { values, sources };
  };
}

const kebab = (name: string): string => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

function declareOption(command: Command, field: FieldInfo, type: string): () => unknown {
  const placeholder =
    { boolean: '', number: ' <n>', array: ' <a,b>', file: ' <file>', enum: ' <choice>' }[type] ?? ' <text>';
  const option = new Option(`--${kebab(field.name)}${placeholder}`, field.description).makeOptionMandatory(
    field.required,
  );
  if (field.choices) option.choices(field.choices);
  if (type === 'number') option.argParser(parseNumber);
  if (type === 'array') option.argParser(parseList);
  if (type === 'repeated')
    option.argParser((value, earlier: string[] | undefined) => [...(earlier ?? []), value]);
  if (type !== 'boolean' && type !== 'array' && field.default !== undefined) option.default(field.default);
  command.addOption(option);
  return (): unknown => command.getOptionValue(option.attributeName());
}

function declareArgument(command: Command, field: FieldInfo, joinsWords = false): () => unknown {
  const name = kebab(field.name) + (field.type === 'array' || joinsWords ? '...' : '');
  const argument = new Argument(field.required ? `<${name}>` : `[${name}]`, field.description);
  if (field.choices) argument.choices(field.choices);
  if (field.type === 'number') argument.argParser(parseNumber);
  const position = command.addArgument(argument).registeredArguments.length - 1;
  return (): unknown =>
    joinsWords ? (command.processedArgs[position] as string[]).join(' ') : command.processedArgs[position];
}

function parseNumber(value: string): number {
  if (!/^-?\d+(\.\d+)?$/.test(value)) throw new InvalidArgumentError('It must be a number.');
  return Number(value);
}

function parseList(value: string, earlier: string[] | undefined): string[] {
  const items = value.split(/[,，、]/).map((item) => item.trim());
  return [...(earlier ?? []), ...items.filter(Boolean)];
}

function readInputFile(path: string): InputFile {
  const name = path === '-' ? 'Standard input' : path;
  try {
    // It may be a pipe, as with `--from <(command)`. The process ends soon, which closes it.
    const bytes = readPipe(path === '-' ? 0 : openSync(path, 'r'), name, MAX_DOCUMENT_BYTES);
    return { name, bytes, ...decode(bytes) };
  } catch (error) {
    throw toHandoffError(error, name);
  }
}
