/** The secret check that every operation's input passes. A new text field is checked until it is listed here. */
import { stripVTControlCharacters } from 'node:util';
import { say } from '../core/base/phrase';
import { maskSecrets, refuseSecrets } from '../core/secrets/secrets';

/** They name something that exists, and are no text to keep. */
const REFERENCES = new Set(
  `anchor caller decisions dir file folder handoff id ifRevision inbox index keys lesson lessons name out
  path paths revision sections subject task to`.split(/\s+/),
);
/** A claim or a failure must be recorded whatever its name or note holds. */
const MASKED = new Set(['as', 'note', 'sender']);

export const NEW_TEXT = say('new-text', 'The new text');

/** `input` as the operation may have it. For a write, a likely secret in it is refused, unless the caller allows that. */
export function admit<Input extends Record<string, unknown>>(input: Input, writes: boolean): Input {
  const admitted: Record<string, unknown> = { ...input };
  for (const [field, value] of Object.entries(input)) {
    const text = [value]
      .flat()
      .filter((each) => typeof each === 'string')
      .join('\n');
    if (text === '' || REFERENCES.has(field)) continue;
    if (MASKED.has(field)) admitted[field] = maskSecrets(text);
    else if (writes && input.allowSecrets !== true) {
      refuseSecrets(
        // Colour codes in pasted output can split a token.
        stripVTControlCharacters(text),
        field === 'text' ? NEW_TEXT : say('given-as', 'The text for "{field}"', { field }),
        'allowSecrets' in input,
      );
    }
  }
  return admitted as Input;
}
