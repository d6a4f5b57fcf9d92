import type { Feature } from '../../platform/feature';
import type { manifest } from './manifest';

export const sessions: Feature<typeof manifest> = {};
