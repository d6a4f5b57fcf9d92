import type { PageState, ToHost, ToPage } from '../../src/protocol/composer';

declare function acquireVsCodeApi(): {
  postMessage(message: ToHost): void;
  getState(): PageState | undefined;
  setState(state: PageState): void;
};

export const host = acquireVsCodeApi();

/** Returns the function that stops listening. */
export function listen(listener: (message: ToPage) => void): () => void {
  const receive = ({ data, origin }: MessageEvent<ToPage>): void => {
    if (origin === window.origin) listener(data);
  };
  window.addEventListener('message', receive);
  return () => window.removeEventListener('message', receive);
}
