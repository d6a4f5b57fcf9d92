import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { PageState, ToPage } from '../../src/protocol/board';
import { host, listen } from './host';

const savedState = (): PageState => host.getState() ?? { filter: '', scroll: 0, isFolded: false };

const save = (changes: Partial<PageState>): void => host.setState({ ...savedState(), ...changes });

export type Change = (changes: Partial<PageState>) => void;

/** The user's choices, which outlast a reload of the window. */
export function usePageState(): [PageState, Change] {
  const [state, setState] = useState(savedState);
  return [
    state,
    (changes) => {
      save(changes);
      setState(savedState());
    },
  ];
}

/** The editor lays a restored page out more than once, so the position is set again until the user does something. */
export function useSavedScroll(area: RefObject<HTMLElement | null>, isFilled: boolean): void {
  useLayoutEffect(() => {
    const element = area.current;
    if (!element || !isFilled) return;
    const top = savedState().scroll;
    const observer = new ResizeObserver(() => element.scrollTo({ top }));
    observer.observe(element);
    const takeOver = (): void => {
      observer.disconnect();
      element.onscroll = () => save({ scroll: element.scrollTop });
      save({ scroll: element.scrollTop });
    };
    for (const type of ['pointerdown', 'wheel', 'keydown'])
      window.addEventListener(type, takeOver, { once: true });
  }, [isFilled]);
}

/** The last message of any of these types. */
export function useLatest<Type extends ToPage['type']>(
  ...types: Type[]
): Extract<ToPage, { type: Type }> | undefined {
  const [latest, setLatest] = useState<Extract<ToPage, { type: Type }>>();
  const isWanted = (message: ToPage): message is Extract<ToPage, { type: Type }> =>
    types.some((type) => type === message.type);
  useLayoutEffect(() => listen((message) => (isWanted(message) ? setLatest(message) : undefined)), []);
  return latest;
}
