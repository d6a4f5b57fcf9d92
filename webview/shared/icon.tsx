import type { VNode } from 'preact';

const CIRCLE = 'M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2Z';
const dot = (x: number, y: number): string => `M${x} ${y - 1.5}a1.5 1.5 0 1 0 0 3a1.5 1.5 0 0 0 0-3Z`;
const SHAPES = {
  open: CIRCLE,
  done: `${CIRCLE}M5.2 8.2l2 2 3.6-4`,
  error: `${CIRCLE}M5.8 5.8l4.4 4.4m0-4.4-4.4 4.4`,
  warning: 'M8 2.2 14.3 13.5H1.7ZM8 6.2v3.6m0 1.6v.4',
  blocked: `${CIRCLE}M3.8 12.2l8.4-8.4`,
  stale: `${CIRCLE}M8 4.8V8l2.2 1.6`,
  inbox: 'M2 9l1.8-5.5h8.4L14 9v3.5H2ZM2 9h3.5l.8 1.5h3.4l.8-1.5H14',
  session: 'M3 5.5h10v7H3ZM8 5.5V3M6 8.4v1m4-1v1M1.2 8v2m13.6-2v2',
  branch: `${dot(5, 3.5)}${dot(5, 12.5)}${dot(11.5, 5)}M5 5v6m6.5-4.5C11.5 9.5 5 8 5 11`,
  merged: `${dot(4.5, 3.5)}${dot(4.5, 12.5)}${dot(12, 9)}M4.5 5v6m0-6c0 3 3 4 6 4`,
  private: 'M4 7.5h8V13H4ZM5.7 7.5V5.3a2.3 2.3 0 0 1 4.6 0v2.2',
  file: 'M3.5 2h6l3 3v9h-9ZM9.5 2v3h3M6 8.5h4M6 11h4',
  window: 'M7 3H2.5v10.5H13V9M9.5 2.5h4v4m0-4L7.5 8.5',
  changes: 'M3.5 2h6l3 3v9h-9ZM6 6.8h4m-2-2v4M6 11.3h4',
  refresh: 'M13 8a5 5 0 1 1-1.8-3.840M12 1.8v3H9',
  chevron: 'M4 6l4 4 4-4',
};

export type IconName = keyof typeof SHAPES;

/** Decoration only: the text beside it says the same. */
export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 16 16" aria-hidden="true">
      <path d={SHAPES[name]} />
    </svg>
  );
}
