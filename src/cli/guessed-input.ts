import type { Context } from '../core/base/context';
import { word } from '../core/base/phrase';
import { printable } from '../core/base/text';
import { setAside } from '../core/ledger/set-aside';
import { describeGuess, isGuessed } from '../core/store/encoding';
import { quietly } from '../core/store/kept';
import type { InputFile } from './arguments';
import { writeAside } from './output';

/** Input is saved as UTF-8 and a pipe cannot be read again, so after a guess its bytes are kept, and the user is told. */
export function keepGuessedInput(context: Context, source: InputFile, wasSaved: boolean): void {
  if (!isGuessed(source)) return;
  const copy = wasSaved && quietly(() => setAside(context, 'input.md', source.bytes));
  const kept = copy ? ` Its bytes are kept in ${copy}.` : '';
  writeAside(printable(`handoff: ${word(describeGuess(source.name, source))}${kept}\n`));
}
