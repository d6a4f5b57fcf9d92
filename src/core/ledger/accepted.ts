/** Damage that a person has looked at and accepted, such as a secret cut out of an entry on purpose. */
import type { Context } from '../base/context';
import { HandoffError } from '../base/errors';
import { say, step } from '../base/phrase';
import { fold, lineEnding } from '../base/text';
import { localDate } from '../base/time';
import { editText } from '../store/edit';
import { readText } from '../store/read';
import { idNumberIn } from './anchor';
import { findDamage, type Damage } from './damage';
import { integrityOf } from './entry';
import { ledgerLayout, writable } from './layout';
import { readLedger, type Ledger } from './ledger';
import { scrubCopies } from './scrub';

const HEADER =
  '<!-- handoff:accepted v1 -->\n# Accepted findings\n\nDelete a line to have `handoff check` report it again.\n\n';

const keyOf = ({ code, fingerprint }: Damage): string => `${code} ${fingerprint.slice(0, 16)}`;

export function unacceptedDamage(context: Context, ledger: Ledger): Damage[] {
  const accepted = readText(ledgerLayout(context).accepted)?.text ?? '';
  return findDamage(ledger).filter((damage) => !accepted.includes(keyOf(damage)));
}

/** The findings about `subject`: an anchor or a volume's name. */
export function damageTo(context: Context, ledger: Ledger, subject: string): [Damage, ...Damage[]] {
  const [first, ...rest] = unacceptedDamage(context, ledger).filter(
    (damage) => fold(damage.subject) === fold(subject),
  );
  if (!first)
    throw new HandoffError(
      'not-found',
      say('nothing-to-accept', '{check} reports nothing about {subject}.', { check: step('check'), subject }),
    );
  return [first, ...rest];
}

export async function acceptDamage(context: Context, subject: string): Promise<Damage[]> {
  const ledger = readLedger(context);
  const damage = damageTo(context, ledger, subject);
  const inVolume = ledger.frozen.find(({ name }) => name === damage[0].subject)?.entries ?? [];
  const numbers = [
    ...inVolume.filter((entry) => integrityOf(entry) === 'edited').map(({ number }) => number),
    ...damage.flatMap((each) => (each.code.startsWith('entry-') ? idNumberIn(each.subject) : [])),
  ];
  // First: once the finding is accepted, nothing would lead back to the copies.
  await scrubCopies(context, ledger, new Set(numbers));
  const lines = damage
    .map((each) => `- ${localDate(context.now())} \`${each.subject}\` ${keyOf(each)}\n`)
    .join('');
  await editText(
    writable(context, ledgerLayout(context).accepted),
    (text = HEADER) => text + `${text.endsWith('\n') ? '' : '\n'}${lines}`.replaceAll('\n', lineEnding(text)),
  );
  return damage;
}
