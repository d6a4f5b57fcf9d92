import { join } from 'node:path';
import { movableFolder, type Surroundings } from '../../../core/clients/folders';

export const HOME_VARIABLE = 'GEMINI_CLI_HOME';
export const geminiHome = (host: Surroundings): string =>
  join(movableFolder(host, HOME_VARIABLE, '.'), '.gemini');
