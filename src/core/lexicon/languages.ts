import { de } from './de';
import { en } from './en';
import { es } from './es';
import { fr } from './fr';
import { ja } from './ja';
import { ko } from './ko';
import { pt } from './pt';
import { ru } from './ru';
import { zh } from './zh';

/** Every language that is read. Their `sign`s are tried in this order. */
export const LEXICON = { ko, ja, zh, ru, de, pt, es, fr, en };
