// `npm run manifest`: rewrites the generated part of package.json.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildContributes } from './contributes';
import { readManifests, ROOT } from './sources';

const file = join(ROOT, 'package.json');
const { contributes } = buildContributes(readManifests());
writeFileSync(
  file,
  `${JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), contributes }, null, 2)}\n`,
);
