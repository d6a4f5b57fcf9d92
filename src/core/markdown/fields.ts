/** The labelled parts of a log's entry: `**Rule:** …`, `- Rule: …`, or a sub-heading with text below it. */
import { flattened, joined, type Block } from './blocks';
import type { Label } from './labels';

export interface Field<Role> {
  role: Role;
  block: Block;
  label: Label;
  /** The blocks that go on from the label, up to the next one. */
  rest: Block[];
}

export type RoleOf<Role> = (label: Label, block: Block) => Role | undefined;

/** A heading is a label by itself. */
export function labelOn(block: Block): Label | undefined {
  const { kind, text, label } = block;
  return label ?? (kind === 'section' ? { form: 'alone', name: text, key: block.key, value: '' } : undefined);
}

/** The list below a label of `listRole` is its value, even where an item starts with a label of another role. */
export function fieldsAmong<Role>(
  blocks: readonly Block[],
  roleOf: RoleOf<Role>,
  listRole?: Role,
): Field<Role>[] {
  const ownRole = (block: Block): Role | undefined => {
    const label = labelOn(block);
    return label && roleOf(label, block);
  };
  // Among labels that are not quoted, a quoted one is someone's text.
  const quotesAreText = blocks.some((block) => !block.head.quoted && ownRole(block));
  const isText = (block: Block): boolean => quotesAreText && block.head.quoted;
  const last = blocks.at(-1)?.end ?? 0;
  const taken = new Set<Block>();

  return blocks.flatMap((block) => {
    const [label, role] = [labelOn(block), taken.has(block) || isText(block) ? undefined : ownRole(block)];
    if (!label || !role) return [];
    const takesList = role === listRole && label.value === '';
    const isEnd = (each: Block): boolean => {
      if (each.line > last || isText(each)) return each.line > last;
      if (each.kind === 'item' && takesList) return ownRole(each) === role;
      return (
        ownRole(each) !== undefined ||
        (each.kind === 'paragraph' &&
          each.label !== undefined &&
          /^\W{0,3}\*\*[^*]*(?:[:：]\*\*|\*\*[:：])/.test(each.text))
      );
    };
    const [inner] = block.kind === 'paragraph' ? [block.next] : block.children;
    const rest =
      inner && inner.kind !== 'section' && inner.kind !== 'rule' && !isEnd(inner)
        ? [inner, ...inner.following(isEnd)]
        : [];
    if (takesList) for (const each of flattened(rest)) taken.add(each);
    return { role, block, label, rest };
  });
}

/** All of its paragraphs. */
export const wholeValue = ({ label, rest }: Field<unknown>): string => joined(rest, label.value);

/** Its first paragraph, with the list or the code that belongs to that. */
export function firstValue({ label, rest }: Field<unknown>): string {
  const opening = label.value === '' && rest[0]?.kind === 'paragraph' ? 1 : 0;
  const end = rest.findIndex(({ kind }, index) => index >= opening && kind === 'paragraph');
  return joined(end < 0 ? rest : rest.slice(0, end), label.value);
}
