import { HandoffError } from '../base/errors';
import { say } from '../base/phrase';
import { fold, oneLine } from '../base/text';
import { finderFor, type Finder } from './finder';

export interface Term {
  /** Without a Korean particle. */
  typed: string;
  /** The same, folded. */
  text: string;
  isPhrase: boolean;
  finds: Finder;
}

const MAX_QUERY_CHARACTERS = 1000;
const PHRASE_OR_WORD = /["“「]([^"“”「」]+)["”」]|[^\s，、]+/g;
/** Chinese is written with or without a space beside a Latin word, so the two are separate terms. */
const SCRIPT_BOUNDARY = /(?<=[a-z0-9ａ-ｚ０-９])(?=[\u4e00-\u9fff])|(?<=[\u4e00-\u9fff])(?=[a-zａ-ｚ])/i;
/** The second group also ends many plain nouns, so it goes only where two characters remain. */
const PARTICLE =
  /(?<=.)(?:에서[는도의]?|에게서?|으로[는서써]?|부터|까지|처럼|에는|을|를|은|는)$|(?<=..)(?:이랑|보다|로는|로서|와의|과의|[이가의에로와과도만랑])$/;

export function termFor(typed: string, isPhrase = false): Term {
  return { typed, text: fold(typed), isPhrase, finds: finderFor(typed) };
}

/** The anchor that a word of a sentence cites, as in "since (H-0002)?". A bare number is too often a number. */
export function citedAnchor({ text, isPhrase }: Term): string | undefined {
  return isPhrase
    ? undefined
    : /^[(`]?((?:\S+\/)?h-\d+(?:@[\da-f]+)?|git-[\da-f]{7,})[^\w-]*$/.exec(text)?.[1];
}

/** Every term must match. Quotes make a phrase, and an unclosed one is dropped; nothing else is special. */
export function parseQuery(query: string): Term[] {
  if (query.length > MAX_QUERY_CHARACTERS) {
    throw new HandoffError(
      'usage',
      say('query-too-long', 'The query is too long: the limit is {limit} characters.', {
        limit: MAX_QUERY_CHARACTERS,
      }),
    );
  }
  return Array.from(oneLine(query).normalize('NFC').matchAll(PHRASE_OR_WORD)).flatMap(([word, phrase]) =>
    phrase?.trim()
      ? [termFor(phrase.trim(), true)]
      : word
          .replace(/^["“「]+|["”」]+$/g, '')
          .split(SCRIPT_BOUNDARY)
          .filter(Boolean)
          .map((part) => termFor(part.replace(PARTICLE, ''))),
  );
}
