/** A grid is one stop for Tab, and the arrows move within it. Its stops are the elements with `data-stop`. */
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

const stopsIn = (grid: Element | null): HTMLElement[] => [
  ...(grid?.querySelectorAll<HTMLElement>('[data-stop]') ?? []),
];

/** The nearest in the next line above (-1) or below (1), as they lie on the screen. */
function inNextLine(stops: HTMLElement[], from: HTMLElement, direction: number): HTMLElement | undefined {
  const placeOf = (stop: HTMLElement): [top: number, left: number] => [
    (stop.closest('[role=row]') ?? stop).getBoundingClientRect().top,
    stop.getBoundingClientRect().left,
  ];
  const [ownTop, ownLeft] = placeOf(from);
  return stops
    .map((stop) => {
      const [top, left] = placeOf(stop);
      return { stop, down: Math.round(top - ownTop) * direction, across: Math.abs(left - ownLeft) };
    })
    .filter(({ down }) => down > 0)
    .sort((a, b) => a.down - b.down || a.across - b.across)[0]?.stop;
}

/** Among cards, left and right go on past the end of a line. Among lanes, Home and End stay in the lane. */
export function moveByKey(event: KeyboardEvent, among: 'cards' | 'lanes' | 'rows'): void {
  const grid = event.currentTarget as HTMLElement;
  const from = (event.target as HTMLElement).closest<HTMLElement>('[data-stop]');
  if (!from || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const all = stopsIn(grid);
  const row = among === 'cards' ? all : stopsIn(from.closest('[role=row]'));
  const ends = among === 'lanes' ? row : all;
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

/** For a cell itself, and not a button in it. */
export function onEnter(act: () => void): (event: KeyboardEvent) => void {
  return (event) => {
    if (event.key !== 'Enter' || event.target !== event.currentTarget) return;
    // Or the same key would press the button that `act` gives the focus.
    event.preventDefault();
    act();
  };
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

/** The editor gives the focus to the page as a whole. It goes on to where it last was, or else to the grid's stop. */
export function useFocusOnArrival(grid: RefObject<HTMLElement | null>, isFilled: boolean): void {
  useLayoutEffect(() => {
    let last: EventTarget | null = null;
    const note = ({ target }: FocusEvent): void => void (last = target);
    const arrive = (): void => {
      if (document.activeElement !== document.body) return;
      if (last instanceof HTMLElement && last.isConnected) last.focus({ preventScroll: true });
      else focusStop(grid.current);
    };
    window.addEventListener('focusin', note);
    window.addEventListener('focus', arrive);
    if (document.hasFocus()) arrive();
    return () => {
      window.removeEventListener('focusin', note);
      window.removeEventListener('focus', arrive);
    };
  }, [isFilled]);
}
