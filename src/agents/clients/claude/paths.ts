/** Where Claude Code keeps its files. */
import { join } from 'node:path';
import { movableFolder, type Surroundings } from '../../../core/clients/folders';

const MAX_NAME_LENGTH = 200;

export const HOME_VARIABLE = 'CLAUDE_CONFIG_DIR';
export const claudeHome = (host: Surroundings): string => movableFolder(host, HOME_VARIABLE, '.claude');

/**
 * The name of the folder for `folder`, whose links must be resolved. Different paths can share a name:
 * every UTF-16 unit but an ASCII letter or digit becomes a hyphen.
 */
export function claudeProjectName(folder: string): string {
  const name = folder.replace(/[^a-zA-Z0-9]/g, '-');
  if (name.length <= MAX_NAME_LENGTH) return name;
  const hash = folder.split('').reduce((sum, unit) => (Math.imul(sum, 31) + unit.charCodeAt(0)) | 0, 0);
  return `${name.slice(0, MAX_NAME_LENGTH)}-${Math.abs(hash).toString(36)}`;
}

/** The folder of the transcripts of sessions started in `folder`; for a repository's root, also of its memory. */
export function claudeProjectFolder(host: Surroundings, folder: string): string {
  return join(
    claudeHome(host),
    'projects',
    host.env.CLAUDE_CODE_PROJECT_DIR_NAME || claudeProjectName(folder),
  );
}
