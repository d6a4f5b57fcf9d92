import type * as Jsonc from 'jsonc-parser';
import { HandoffError } from '../../core/base/errors';
import { say, type Phrase } from '../../core/base/phrase';
import { lineEnding, splitLines } from '../../core/base/text';

export type JsonPath = readonly (string | number)[];
const LENIENT = { allowTrailingComma: true };

/**
 * A settings file that is edited by splicing. jsonc-parser's own edits reformat their neighbours and drop a comment
 * that stands before a removed value; these leave every other byte, and a removal undoes an insertion exactly.
 */
export class JsonDocument {
  private readonly eol: string;
  private readonly indentUnit: string;
  /** The objects and lists that something was taken out of. They were not found empty. */
  private readonly shrunk = new Set<string>();

  private constructor(
    private readonly jsonc: typeof Jsonc,
    private readonly name: string,
    public text: string,
    private tree: Jsonc.Node | undefined,
    private readonly empties: Record<string, unknown>,
  ) {
    this.eol = lineEnding(text);
    this.indentUnit = /^[ \t]{1,8}(?=")/m.exec(text)?.[0] ?? '  ';
  }

  /**
   * Refuses text that is not one JSON object, comments and trailing commas aside. `empties` gets the text of each empty
   * object or list that is filled, and gives it back to `prune`.
   */
  static async parse(
    name: string,
    source: string | undefined,
    empties: Record<string, unknown> = {},
  ): Promise<JsonDocument> {
    const jsonc = await import('jsonc-parser');
    const text = source?.trim() ? source : '{}\n';
    const errors: Jsonc.ParseError[] = [];
    const root = jsonc.parseTree(text, errors, LENIENT);
    const [error] = errors;
    if (error) {
      const line = splitLines(`${text.slice(0, error.offset)}.`).length;
      throw unparsable(
        name,
        say('invalid-json-line', 'line {line} is not valid JSON ({cause})', {
          line,
          cause: jsonc.printParseErrorCode(error.error),
        }),
        line,
      );
    }
    if (root?.type !== 'object')
      throw unparsable(name, say('settings-not-object', 'it must hold one JSON object'));
    return new JsonDocument(jsonc, name, text, root, empties);
  }

  get(path: JsonPath): unknown {
    const node = this.find(path);
    return node && (JSON.parse(JSON.stringify(this.jsonc.getNodeValue(node))) as unknown);
  }

  /** Sets a property, making the objects above it as needed. */
  set(path: JsonPath, value: unknown): void {
    const node = this.find(path);
    const key = String(path.at(-1));
    if (node)
      this.splice(node.offset, node.offset + node.length, this.format(value, this.indentAt(node.offset)));
    else if (this.find(path.slice(0, -1)))
      this.insert(path.slice(0, -1), 'object', `${JSON.stringify(key)}: `, value);
    else this.set(path.slice(0, -1), { [key]: value });
  }

  push(path: JsonPath, value: unknown): void {
    if (this.find(path)) this.insert(path, 'array', '', value);
    else this.set(path, [value]);
  }

  remove(path: JsonPath): void {
    const found = this.find(path);
    const node = found?.parent?.type === 'property' ? found.parent : found;
    if (!node?.parent) return;
    this.shrunk.add(path.slice(0, -1).join('.'));
    const siblings = node.parent.children ?? [];
    const previous = siblings[siblings.indexOf(node) - 1];
    const end = node.offset + node.length;
    const [ownComma, previousComma] = [this.commaAfter(node), previous && this.commaAfter(previous)];
    const start = this.text.slice(0, node.offset).trimEnd().length;
    const gap = this.text.slice(previous ? previous.offset + previous.length : node.parent.offset, start);
    if (ownComma !== undefined) this.splice(ownComma, ownComma + 1, '');
    // The line break after a line comment must stay, unless another follows.
    const endsLine = /^[ \t]*[\r\n]/.test(this.text.slice(end, end + 200));
    this.splice(endsLine || !splitLines(gap).at(-1)?.includes('//') ? start : node.offset, end, '');
    if (ownComma === undefined && previousComma !== undefined)
      this.splice(previousComma, previousComma + 1, '');
  }

  /** Takes out an object or list that is left empty, or makes it as it was if it had been there before. */
  prune(path: JsonPath): void {
    const node = this.isEmpty(path) ? this.find(path) : undefined;
    if (!node) return;
    const key = path.join('.');
    const was = this.empties[key];
    this.empties[key] = undefined;
    if (typeof was === 'string') this.splice(node.offset, node.offset + node.length, was);
    else this.remove(path);
  }

  /** Gives the file the top-level fields that it must have. */
  addMissing(header: Record<string, unknown> = {}): void {
    for (const [key, value] of Object.entries(header))
      if (this.get([key]) === undefined) this.set([key], value);
  }

  /** Takes top-level fields out where the file holds nothing else. */
  removeIfAlone(keys: readonly string[]): void {
    if (Object.keys(this.get([]) ?? {}).every((key) => keys.includes(key)))
      for (const key of keys) this.remove([key]);
  }

  /** True for an object or list that holds nothing, not even a comment. */
  isEmpty(path: JsonPath): boolean {
    const node = this.find(path);
    return (
      node !== undefined && /^[[{]\s*[\]}]$/.test(this.text.slice(node.offset, node.offset + node.length))
    );
  }

  private insert(path: JsonPath, type: 'object' | 'array', label: string, value: unknown): void {
    const parent = this.find(path);
    if (parent?.type !== type)
      throw unparsable(
        this.name,
        say('setting-of-wrong-type', '"{key}" must be a JSON {type}', { key: path.join('.'), type }),
      );
    if (path.length > 0 && this.isEmpty(path) && !this.shrunk.has(path.join('.')))
      this.empties[path.join('.')] ??= this.text.slice(parent.offset, parent.offset + parent.length);
    const last = parent.children?.at(-1);
    const outer = this.indentAt(parent.offset);
    const indent = outer + this.indentUnit;
    const close = parent.offset + parent.length - 1;
    const at = this.text.slice(0, close).trimEnd().length;
    const hasTrailingComma = last !== undefined && this.commaAfter(last) !== undefined;
    const ending = hasTrailingComma ? ',' : !last && at === close ? this.eol + outer : '';
    this.splice(at, at, this.eol + indent + label + this.format(value, indent) + ending);
    if (last && !hasTrailingComma) this.splice(last.offset + last.length, last.offset + last.length, ',');
  }

  /** Of two equal keys the last counts, as it does for the clients. */
  private find(path: JsonPath): Jsonc.Node | undefined {
    let node = (this.tree ??= this.jsonc.parseTree(this.text, [], LENIENT));
    for (const step of path) {
      if (typeof step === 'number') node = node?.type === 'array' ? node.children?.[step] : undefined;
      else if (node?.type !== 'object') return undefined;
      else node = node.children?.findLast(({ children }) => children?.[0]?.value === step)?.children?.[1];
    }
    return node;
  }

  private commaAfter({ offset, length }: Jsonc.Node): number | undefined {
    const scanner = this.jsonc.createScanner(this.text, true);
    scanner.setPosition(offset + length);
    scanner.scan();
    return this.text[scanner.getTokenOffset()] === ',' ? scanner.getTokenOffset() : undefined;
  }

  private lineBefore(offset: number): string {
    return this.text.slice(this.text.lastIndexOf(this.eol.slice(-1), offset - 1) + 1, offset);
  }

  private indentAt(offset: number): string {
    return /^[ \t]*/.exec(this.lineBefore(offset))?.[0] ?? '';
  }

  private format(value: unknown, indent: string): string {
    return JSON.stringify(value, null, this.indentUnit).replaceAll('\n', this.eol + indent);
  }

  private splice(start: number, end: number, text: string): void {
    this.text = this.text.slice(0, start) + text + this.text.slice(end);
    this.tree = undefined;
  }
}

export function unparsable(path: string, cause: Phrase, line = 1): HandoffError {
  return new HandoffError(
    'invalid',
    say('settings-unparsable', '{path}: {cause}.', { path, cause }),
    say('correct-settings', 'Nothing was changed. Correct the file, then try again.'),
    {
      path,
      line,
    },
  );
}
