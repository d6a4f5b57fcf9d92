// Part of `npm run package`: writes the two texts that the .vsix carries.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { changelogPage, detailsPage } from './page';

const root = join(__dirname, '../..');
const folder = join(root, 'out/page');
mkdirSync(folder, { recursive: true });
writeFileSync(join(folder, 'README.md'), detailsPage(root));
writeFileSync(join(folder, 'CHANGELOG.md'), changelogPage(root));
