import type { Manifest } from '../../platform/contributions';

export const manifest = { commands: {} } satisfies Manifest;
