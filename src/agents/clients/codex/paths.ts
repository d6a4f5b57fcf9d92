import { movableFolder, type Surroundings } from '../../../core/clients/folders';

export const HOME_VARIABLE = 'CODEX_HOME';
export const codexHome = (host: Surroundings): string => movableFolder(host, HOME_VARIABLE, '.codex');
