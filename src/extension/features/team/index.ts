import type { Feature } from '../../platform/feature';
import type { manifest } from './manifest';

export const team: Feature<typeof manifest> = {};
