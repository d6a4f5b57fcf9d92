export interface Connection<ToHost, ToPage, State> {
  host: {
    postMessage(message: ToHost): void;
    getState(): State | undefined;
    setState(state: State): void;
  };
  /** Returns the function that stops listening. */
  listen: (listener: (message: ToPage) => void) => () => void;
}

declare function acquireVsCodeApi(): Connection<unknown, never, never>['host'];

/** A page may do this only once. */
export function connect<ToHost, ToPage, State>(): Connection<ToHost, ToPage, State> {
  return {
    host: acquireVsCodeApi(),
    listen(listener) {
      const receive = ({ data, origin }: MessageEvent<ToPage>): void => {
        if (origin === window.origin) listener(data);
      };
      window.addEventListener('message', receive);
      return () => window.removeEventListener('message', receive);
    },
  };
}
