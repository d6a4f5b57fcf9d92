import { useLayoutEffect, useState } from 'preact/hooks';
import type { PageState, ToPage } from '../../src/protocol/board';
import { host, listen } from './host';

export const savedState = (): PageState => host.getState() ?? { filter: '', scroll: 0, isFolded: false };

/** For what needs no redraw. */
export const save = (changes: Partial<PageState>): void => host.setState({ ...savedState(), ...changes });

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
