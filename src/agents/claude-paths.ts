/** Where Claude Code keeps what belongs to one project. */
import { join } from 'node:path';
import type { HostContext } from './host';

const MAX_NAME_LENGTH = 200;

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
export function claudeProjectFolder({ clientHomes, env }: HostContext, folder: string): string {
  return join(clientHomes.claude, 'projects', env.CLAUDE_CODE_PROJECT_DIR_NAME || claudeProjectName(folder));
}
