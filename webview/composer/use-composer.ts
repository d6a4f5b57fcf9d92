import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { missingSections } from '../../src/core/handoff/briefs/completeness';
import type { Destination, Form, Outcome, PageState, Surroundings } from '../../src/protocol/composer';
import { addFiles, type FormProps } from './form';
import { host, listen } from './host';
import { t } from '../shared/locale';

export interface ComposerState extends FormProps {
  surroundings: Surroundings;
  outcome: Outcome | undefined;
  /** True once finishing was refused: from then on, blank sections show as errors. */
  wasRefused: boolean;
  isBusy: boolean;
  finish: (destination: Destination) => void;
}

/** The field that stands in the way of finishing. Blank sections are named by the status line. */
function obstacle(
  { draft, decision, to }: Form,
  destination: Destination,
): { field: string; text?: string } | undefined {
  const [missing] = missingSections(draft);
  if (missing) return { field: `section-${draft.sections.findIndex(({ id }) => id === missing.id)}` };
  if (draft.kind === 'text' && !draft.preamble.trim())
    return { field: 'preamble', text: t('The text is empty.') };
  if (decision.choice.trim() || decision.why.trim()) {
    return { field: 'decision-why', text: t('A decision is typed but not added. Add it or clear it.') };
  }
  return destination === 'session' && !to
    ? { field: 'receiver', text: t('Choose a session first.') }
    : undefined;
}

export function useComposer(
  state: PageState,
  initial: Surroundings,
  reveal: (field: string) => void,
): ComposerState {
  const [form, setForm] = useState(state.form);
  const [surroundings, setSurroundings] = useState(initial);
  const [outcome, setOutcome] = useState<Outcome>();
  const [wasRefused, setRefused] = useState(false);
  const [isBusy, setBusy] = useState(false);
  const latest = useRef(form);

  // Every change leaves the page at once: a panel that is closed gets no last word.
  const change: FormProps['change'] = (apply) => {
    latest.current = { ...apply(latest.current), edits: latest.current.edits + 1 };
    setForm(latest.current);
    setOutcome(undefined);
    host.setState({ ...state, form: latest.current });
    host.postMessage({ type: 'changed', form: latest.current });
  };

  const finish = (destination: Destination): void => {
    if (isBusy) return;
    const found = obstacle(latest.current, destination);
    setOutcome(found?.text ? { tone: 'error', text: found.text } : undefined);
    setRefused(found !== undefined);
    setBusy(found === undefined);
    if (found) reveal(found.field);
    else host.postMessage({ type: 'finish', destination });
  };

  useLayoutEffect(
    () =>
      listen((message) => {
        if (message.type === 'surroundings') setSurroundings(message.surroundings);
        if (message.type === 'files') change(addFiles(message.paths));
        if (message.type !== 'finished') return;
        setOutcome(message.outcome);
        setBusy(false);
      }),
    [],
  );

  return { form, change, surroundings, outcome, wasRefused, isBusy, finish };
}
