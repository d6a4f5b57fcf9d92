import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { REPO } from './sandbox';

/** Each call of `say` in the source. An id or a template that is not written out is undefined. */
export function phrasesInSource() {
  const phrases: { file: string; id?: string; template?: string }[] = [];
  const literal = (node?: ts.Node) => (node && ts.isStringLiteralLike(node) ? node.text : undefined);
  for (const file of readdirSync(join(REPO, 'src'), { recursive: true, encoding: 'utf8' })) {
    const text = file.endsWith('.ts') ? readFileSync(join(REPO, 'src', file), 'utf8') : '';
    if (!/\/phrase';|function say</.test(text)) continue;
    const visit = (node: ts.Node) => {
      if (ts.isCallExpression(node) && node.expression.getText() === 'say')
        phrases.push({ file, id: literal(node.arguments[0]), template: literal(node.arguments[1]) });
      ts.forEachChild(node, visit);
    };
    visit(ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true));
  }
  return phrases;
}
