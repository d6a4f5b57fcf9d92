import type { VNode } from 'preact';

const CIRCLE = 'M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2Z';
const SHAPES = {
  open: CIRCLE,
  done: `${CIRCLE}M5.2 8.2l2 2 3.6-4`,
  error: `${CIRCLE}M5.8 5.8l4.4 4.4m0-4.4-4.4 4.4`,
  warning: 'M8 2.2 14.3 13.5H1.7ZM8 6.2v3.6m0 1.6v.4',
};

/** Decoration only: the text beside it says the same. */
export function Icon({ name }: { name: keyof typeof SHAPES }): VNode {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 16 16" aria-hidden="true">
      <path d={SHAPES[name]} />
    </svg>
  );
}
