import type { VNode } from 'preact';
import type { TimelineEvent } from '../../src/core/board/shapes';
import { t } from '../shared/locale';

type Kind = TimelineEvent['kind'];

/** The rarest last. */
export const KINDS: readonly Kind[] = ['close', 'decision', 'merge'];

export const kindName = (kind: Kind): string =>
  ({ close: t('Closed task'), decision: t('Decision'), merge: t('Merge') })[kind];

export const titleOf = ({ kind, title }: TimelineEvent): string =>
  kind === 'merge' ? t('Merged {0}', title) : title;

/** Each kind has a shape of its own, since the colour is the lane's. */
export function Shape({ kind }: { kind: Kind }): VNode {
  return <span class={`shape shape-${kind}`} aria-hidden="true" />;
}

const TRACK_COLOURS = 4;

/** By the lane's place. The default branch has a colour to itself. */
export const colourOf = (place: number): string =>
  place < 0 ? '' : `colour-${place === 0 ? 0 : ((place - 1) % TRACK_COLOURS) + 1}`;
