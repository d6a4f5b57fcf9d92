import type { Translations } from '../../platform/contributions';

export const translations: Translations = {};
