/** The latest briefing that a start hook gave. It is the editor's proof that a set-up works. */
import { join } from 'node:path';
import type { Context, Homes } from '../../core/base/context';
import { asText } from '../../core/sessions/records';
import { confine } from '../../core/store/confine';
import { readKept, writeKept } from '../../core/store/kept';

const NAME = 'last-briefed.json';

export const briefedFile = ({ product }: Homes): string => join(product, NAME);

export function noteBriefed({ homes, actor }: Context): void {
  writeKept(() => confine(homes.product, NAME), { client: actor.client });
}

/** The client whose session got it. */
export const lastBriefed = (homes: Homes): string | undefined => asText(readKept(briefedFile(homes))?.client);
