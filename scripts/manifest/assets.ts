// Part of the build: writes the translation bundles and the JSON schema of the project config.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { SETTINGS } from '../../src/core/base/config';
import { buildContributes } from './contributes';
import { readManifests, readTranslations, ROOT } from './sources';

function write(path: string, content: object) {
  mkdirSync(dirname(join(ROOT, path)), { recursive: true });
  writeFileSync(join(ROOT, path), `${JSON.stringify(content, null, 2)}\n`);
}

function mapValues<Value>(record: Record<string, Value>, change: (value: Value) => unknown) {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
}

function schemaOf(setting: { default: unknown; description: string; choices?: readonly string[] }) {
  const { choices, ...described } = setting;
  if (Array.isArray(setting.default)) return { ...described, type: 'array', items: { type: 'string' } };
  if (typeof setting.default === 'number') return { ...described, type: 'number', exclusiveMinimum: 0 };
  return { ...described, type: typeof setting.default, enum: choices };
}

const { texts } = buildContributes(readManifests());
const translations = readTranslations();

write('package.nls.json', texts);
for (const [column, language] of ['zh-cn', 'ko'].entries()) {
  write(
    `package.nls.${language}.json`,
    mapValues(texts, (text) => translations[text]?.[column] ?? text),
  );
  write(
    `dist/l10n/bundle.l10n.${language}.json`,
    mapValues(translations, (row) => row[column]),
  );
}
write('dist/config.schema.json', {
  $schema: 'http://json-schema.org/draft-07/schema#',
  title: 'Session Handoff project settings',
  type: 'object',
  properties: mapValues(SETTINGS, schemaOf),
});
