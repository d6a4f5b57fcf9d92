import type { Manifest } from '../../platform/contributions';

export const manifest = { welcome: [{ view: 'current', contents: 'Start a Ledger' }] } satisfies Manifest;
