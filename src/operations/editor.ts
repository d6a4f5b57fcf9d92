/** What only the editor needs of the ledger. */
import { join } from 'node:path';
import { CONFIG_FILE } from '../core/base/config';
import { notesRoot } from '../core/base/context';
import { displayPath } from '../core/base/paths';
import { outlineArchives, outlinePast } from '../core/flows/outline';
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

const past = operation({
  name: 'archive past',
  summary: 'The versions of the handoff that only git holds, by month, newest first.',
  input: input({}),
  effect: 'read',
  cli: false,
  run: (context) => outlinePast(context),
});

const ensureConfig = operation({
  name: 'config ensure',
  summary: "Create the project's settings file, unless it has one.",
  input: input({}),
  effect: 'write',
  cli: false,
  async run(context) {
    const folder = notesRoot(context);
    const path = join(folder, CONFIG_FILE);
    if (!exists(path)) await saveConfig(folder, { staleAfterHours: context.config.staleAfterHours });
    return { path: displayPath(context.root, path) };
  },
});

export const editorOperations = [outline, past, ensureConfig] as const;
