import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { buildContributes } from '../../scripts/manifest/contributes';
import { readManifests, readTranslations, readTranslationTables, ROOT } from '../../scripts/manifest/sources';

/** The texts passed to `t`, and every string literal outside the translation tables. */
function scanSource() {
  const translated = new Set<string>();
  const literals = new Set<string>();
  const visit = (node: ts.Node) => {
    if (ts.isStringLiteralLike(node)) literals.add(node.text);
    if (ts.isCallExpression(node) && /(^|\.)t$/.test(node.expression.getText())) {
      const [text] = node.arguments;
      if (text && ts.isStringLiteralLike(text)) translated.add(text.text);
    }
    ts.forEachChild(node, visit);
  };
  for (const folder of readdirSync(ROOT).filter((name) => name === 'src' || name === 'webview')) {
    for (const name of readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })) {
      if (!/\.tsx?$/.test(name) || name.endsWith('translations.ts')) continue;
      visit(
        ts.createSourceFile(
          name,
          readFileSync(join(ROOT, folder, name), 'utf8'),
          ts.ScriptTarget.Latest,
          true,
        ),
      );
    }
  }
  return { translated, literals };
}

describe('the extension manifest', () => {
  const manifests = readManifests();
  const { contributes, texts } = buildContributes(manifests);
  const translations = readTranslations();
  let source: ReturnType<typeof scanSource>;
  before(() => (source = scanSource()));

  it('is current (else run `npm run manifest`)', () => {
    assert.deepEqual(JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).contributes, contributes);
  });

  it('declares each command once, and every command that its texts link to', () => {
    const ids = contributes.commands.map(({ command }) => command);
    assert.deepEqual(
      ids.filter((id, index) => !id.startsWith('handoff.') || ids.indexOf(id) !== index),
      [],
    );
    const views = contributes.views.handoff.map(({ id }) => `${id}.focus`);
    const linked = JSON.stringify([texts, contributes]).match(/(?<=[cC]ommand:)handoff[\w.]+/g) ?? [];
    assert.deepEqual(
      linked.filter((id) => !ids.includes(id) && !views.includes(id)),
      [],
    );
  });

  it('has every text in Chinese and Korean', () => {
    const wanted = [...Object.values(texts), ...source.translated];
    assert.deepEqual(
      wanted.filter((text) => !translations[text]?.every(Boolean)),
      [],
    );
  });

  it('translates a text in one way only, since the features share one bundle', () => {
    const rows = readTranslationTables().flatMap((table) => Object.entries(table));
    assert.deepEqual(
      rows.filter(([english, row]) => row.join() !== translations[english].join()),
      [],
    );
  });

  it('has no translation of a text that is gone', () => {
    const used = new Set([...Object.values(texts), ...source.literals]);
    assert.deepEqual(
      Object.keys(translations).filter((text) => !used.has(text)),
      [],
    );
  });

  it('keeps placeholders and command links in translations', () => {
    const fixedParts = (text: string) => [...new Set(text.match(/\{\w+\}|\(command:[^)]+\)/g))].sort().join();
    const broken = Object.entries(translations).filter(([english, row]) =>
      row.some((text) => fixedParts(text) !== fixedParts(english)),
    );
    assert.deepEqual(broken, []);
  });
});
