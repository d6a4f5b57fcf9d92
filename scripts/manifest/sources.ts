// Finds what the features declare. None of these files imports `vscode`, so they load in plain Node.
import { existsSync, readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import type { Manifest, Translations } from '../../src/extension/platform/contributions';

export const ROOT = resolve(__dirname, '../..');
const EXTENSION = join(ROOT, 'src/extension');

function exportsNamed<Value>(name: string): Value[] {
  const features = readdirSync(join(EXTENSION, 'features')).sort();
  return ['platform', ...features.map((feature) => `features/${feature}`)]
    .map((folder) => join(EXTENSION, folder, `${name}.ts`))
    .filter((file) => existsSync(file))
    .map((file) => createRequire(__filename)(file)[name]);
}

export const readManifests = () => exportsNamed<Manifest>('manifest');
export const readTranslationTables = () => exportsNamed<Translations>('translations');
export const readTranslations = (): Translations => Object.assign({}, ...readTranslationTables());
