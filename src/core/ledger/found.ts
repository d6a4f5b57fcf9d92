/** A handoff that lies somewhere else, in a project that has none of its own. It is read, and never written. */
import type { Context } from '../base/context';
import { told, type Told } from '../base/finding';
import { displayPath } from '../base/paths';
import { say, step, type Phrase } from '../base/phrase';
import { withItems } from '../handoff/add-items';
import { parseHandoff } from '../handoff/document';
import { setHeaderFields } from '../handoff/header';
import { isHandoff } from '../handoff/is-handoff';
import { contentsOf } from '../handoff/items';
import { readFirst } from '../handoff/template';
import { escapeInline } from '../markdown/inline';
import { usualPlaces } from '../project/usual-places';
import { maskSecrets } from '../secrets/secrets';
import { quietly } from '../store/kept';
import { exists, readText } from '../store/read';
import { ledgerLayout } from './layout';

const MAX_CARRIED = 30;

/** As `displayPath` gives them, the likeliest first. */
export function foundHandoffs(context: Context): string[] {
  const { place, privateRoot, config } = context;
  // Nobody opted in to a private ledger's tracks, so a branch must not hide what the project has.
  if ((place && !privateRoot) || config.handoffFile) return [];
  if ([context, { ...context, place: undefined }].some((each) => exists(ledgerLayout(each).handoff)))
    return [];
  return usualPlaces(context, 'handoff')
    .filter((path) => quietly(() => isHandoff(readText(path)?.text ?? '')))
    .map((path) => displayPath(context.root, path));
}

/** For readers only: the context in which `path` is the handoff. */
export const reading = (context: Context, path: string | undefined): Context =>
  path === undefined
    ? context
    : {
        ...context,
        place: undefined,
        ledgerRoot: context.root,
        config: { ...context.config, handoffFile: path },
      };

/** The file that is shown as the handoff: the project's own, or else one that was found. */
export const shownHandoff = (context: Context): string =>
  ledgerLayout(reading(context, foundHandoffs(context)[0])).handoff;

export const howToAdopt = (path: string): Phrase =>
  say('how-to-adopt', '{adopt} adopts it.', { adopt: step('init --handoff', path) });

export const leftAloneNote = (path: string): Told =>
  told(say('only-found', '{path} was only found, so it is left as it is.', { path }), howToAdopt(path));

/** The first text of a handoff. It is made of other files' words, which nobody has asked to keep with their secrets. */
export const withFoundWork = (context: Context, skeleton: string): string =>
  maskSecrets(carryFoundWork(context, skeleton));

/** A new handoff hides the found one, so it starts with that one's open work, and names it as its last key path. */
function carryFoundWork(context: Context, skeleton: string): string {
  const [path] = foundHandoffs(context);
  if (path === undefined) return skeleton;
  const { language } = context.config;
  const named = `${skeleton}\n- \`${path}\`\n`;
  const theirs = readText(ledgerLayout(reading(context, path)).handoff)?.text ?? '';
  const { nextAction, sources } = parseHandoff(theirs);
  // A guess must not become a statement by being copied.
  const action =
    nextAction === null || sources.nextAction?.guessed ? readFirst(path, language) : escapeInline(nextAction);
  const mine = setHeaderFields(named, { next_action: action });
  const items = contentsOf(theirs)
    .open.filter(({ parked }) => !parked)
    .slice(0, MAX_CARRIED);
  const carry = (): string =>
    (['step', 'blocker'] as const).reduce(
      (contents, list) =>
        withItems(
          contents,
          list,
          items.filter(({ kind }) => kind === list).map(({ markdown }) => ({ markdown })),
          language,
        ),
      contentsOf(mine),
    ).text;
  return quietly(carry) ?? mine;
}
