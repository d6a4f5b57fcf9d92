/** What only the editor needs of the ledger. */
import { join } from 'node:path';
import { CONFIG_FILE } from '../core/base/config';
import { outlineArchives } from '../core/flows/outline';
import { exists } from '../core/store/read';
import { saveConfig } from '../core/store/save-config';
import { input } from './fields';
import { operation } from './operation';

const outline = operation({
  name: 'archive outline',
  summary: 'The archive by volume and month, newest first.',
  input: input({}),
  effect: 'read',
  cli: false,
  run: (context) => outlineArchives(context),
});

const ensureConfig = operation({
  name: 'config ensure',
  summary: "Create the project's settings file, unless it has one.",
  input: input({}),
  effect: 'write',
  cli: false,
  async run({ root, config }) {
    if (!exists(join(root, CONFIG_FILE))) await saveConfig(root, { staleAfterHours: config.staleAfterHours });
    return { path: CONFIG_FILE };
  },
});

export const editorOperations = [outline, ensureConfig] as const;
