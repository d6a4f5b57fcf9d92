/** Damage that a person has looked at and accepted, such as a secret cut out of an entry on purpose. */
import { join } from 'node:path';
import type { Context } from '../base/context';
import { HandoffError } from '../base/errors';
import { fold, lineEnding } from '../base/text';
import { localDate } from '../base/time';
import { confine } from '../store/confine';
import { editText } from '../store/edit';
import { readText } from '../store/read';
import { findDamage, type Damage } from './damage';
import { readLedger, type Ledger } from './ledger';

const ACCEPTED_FILE = '.handoff/accepted.md';
const HEADER =
  '<!-- handoff:accepted v1 -->\n# Accepted findings\n\nDelete a line to have `handoff check` report it again.\n\n';

const keyOf = ({ code, fingerprint }: Damage): string => `${code} ${fingerprint.slice(0, 16)}`;

export function unacceptedDamage({ root }: Context, ledger: Ledger): Damage[] {
  const accepted = readText(join(root, ACCEPTED_FILE))?.text ?? '';
  return findDamage(ledger).filter((damage) => !accepted.includes(keyOf(damage)));
}

/** The findings about `subject`: an anchor or a volume's name. */
export function damageTo(context: Context, ledger: Ledger, subject: string): [Damage, ...Damage[]] {
  const [first, ...rest] = unacceptedDamage(context, ledger).filter(
    (damage) => fold(damage.subject) === fold(subject),
  );
  if (!first) throw new HandoffError('not-found', `\`handoff check\` reports nothing about ${subject}.`);
  return [first, ...rest];
}

export async function acceptDamage(context: Context, subject: string): Promise<Damage[]> {
  const damage = damageTo(context, readLedger(context), subject);
  const lines = damage
    .map((each) => `- ${localDate(context.now())} \`${each.subject}\` ${keyOf(each)}\n`)
    .join('');
  await editText(
    confine(context.root, ACCEPTED_FILE),
    (text = HEADER) => text + `${text.endsWith('\n') ? '' : '\n'}${lines}`.replaceAll('\n', lineEnding(text)),
  );
  return damage;
}
