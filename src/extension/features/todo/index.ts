import type { Feature } from '../../platform/feature';
import type { manifest } from './manifest';

export const todo: Feature<typeof manifest> = {};
