/** A grid is one stop for Tab, and the arrows move within it. Its stops are the elements with `data-stop`. */
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

const stopsIn = (grid: Element | null): HTMLElement[] => [
  ...(grid?.querySelectorAll<HTMLElement>('[data-stop]') ?? []),
];

/** The nearest in the next line above (-1) or below (1), as they lie on the screen. */
function inNextLine(stops: HTMLElement[], from: HTMLElement, direction: number): HTMLElement | undefined {
  const own = from.getBoundingClientRect();
  return stops
    .map((stop) => {
      const { top, left } = stop.getBoundingClientRect();
      return { stop, down: Math.round(top - own.top) * direction, across: Math.abs(left - own.left) };
    })
    .filter(({ down }) => down > 4)
    .sort((a, b) => a.down - b.down || a.across - b.across)[0]?.stop;
}

/** `wraps`: left and right go on past the end of a row. */
export function moveByKey(event: KeyboardEvent, wraps = false): void {
  const grid = event.currentTarget as HTMLElement;
  const from = (event.target as HTMLElement).closest<HTMLElement>('[data-stop]');
  if (!from || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const all = stopsIn(grid);
  const row = wraps ? all : stopsIn(from.closest('[role=row]'));
  const ends = row.length > 2 ? row : all;
  const moves: Partial<Record<string, () => HTMLElement | undefined>> = {
    ArrowLeft: () => row[row.indexOf(from) - 1],
    ArrowRight: () => row[row.indexOf(from) + 1],
    ArrowUp: () => inNextLine(all, from, -1),
    ArrowDown: () => inNextLine(all, from, 1),
    Home: () => ends[0],
    End: () => ends.at(-1),
  };
  const move = moves[event.key];
  if (!move) return;
  event.preventDefault();
  move()?.focus();
}

export function focusStop(grid: Element | null): void {
  grid?.querySelector<HTMLElement>('[data-stop][tabindex="0"]')?.focus({ preventScroll: true });
}

/** A redraw that moves or removes the focused element drops the focus. It goes back there, or to the grid's stop. */
export function useKeptFocus(): RefObject<HTMLDivElement | null> {
  const grid = useRef<HTMLDivElement>(null);
  const before =
    document.hasFocus() && grid.current?.contains(document.activeElement) && document.activeElement;
  useLayoutEffect(() => {
    if (!(before instanceof HTMLElement) || document.activeElement !== document.body) return;
    if (before.isConnected) before.focus({ preventScroll: true });
    else focusStop(grid.current);
  });
  return grid;
}
