import type { Feature } from '../../platform/feature';
import type { manifest } from './manifest';

export const baseline: Feature<typeof manifest> = {};
