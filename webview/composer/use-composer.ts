import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { missingSections } from '../../src/core/handoff/briefs/completeness';
import { editCount, includesEdits, withEdit } from '../../src/core/handoff/briefs/edits';
import {
  isSaving,
  type Destination,
  type Form,
  type Outcome,
  type PageState,
  type Surroundings,
} from '../../src/protocol/composer';
import { addFiles, type FormProps } from './form';
import { host, listen } from './host';
import { dropUnstored, holdUnstored } from './unstored';
import { t } from '../shared/locale';

/** Names this page's changes among those of other windows. */
const AUTHOR = crypto.randomUUID().slice(0, 8);
const STORING_MS = 3000;

export interface ComposerState extends FormProps {
  surroundings: Surroundings;
  outcome: Outcome | undefined;
  /** True once finishing was refused: from then on, blank sections show as errors. */
  wasRefused: boolean;
  isBusy: boolean;
  /** The host has failed to store a change, or no longer answers. */
  isUnstored: boolean;
  finish: (destination: Destination) => void;
}

/** The field that stands in the way of finishing. Blank sections are named by the status line. */
function obstacle(
  { draft, decision, to }: Form,
  destination: Destination,
): { field: string; text?: string } | undefined {
  if (isSaving(destination)) return undefined;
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
  const [storedEdits, setStoredEdits] = useState(state.form.edits);
  const [isUnstored, setUnstored] = useState(false);
  // Events can follow each other faster than the page is drawn.
  const latest = useRef(state);
  const isFinishing = useRef(false);

  const hold = (changes: Partial<PageState>): void => {
    latest.current = { ...latest.current, ...changes };
    setForm(latest.current.form);
    host.setState(latest.current);
  };

  // Every change leaves the page at once: a panel that is closed gets no last word.
  const change: FormProps['change'] = (apply) => {
    const before = latest.current.form;
    const after = { ...apply(before), edits: withEdit(before.edits, AUTHOR) };
    host.postMessage({ type: 'changed', form: after });
    hold({ form: after });
    holdUnstored(AUTHOR, latest.current);
    setOutcome(undefined);
  };

  const finish = (destination: Destination): void => {
    if (isFinishing.current) return;
    const found = obstacle(latest.current.form, destination);
    isFinishing.current = found === undefined;
    setOutcome(found?.text ? { tone: 'error', text: found.text } : undefined);
    setRefused(found !== undefined);
    setBusy(found === undefined);
    if (found) reveal(found.field);
    else host.postMessage({ type: 'finish', destination });
  };

  useLayoutEffect(
    () =>
      listen((message) => {
        switch (message.type) {
          case 'surroundings':
            setSurroundings(message.surroundings);
            break;
          case 'files':
            change(addFiles(message.paths));
            break;
          case 'stored':
            setStoredEdits(message.edits);
            if (message.id !== latest.current.id) hold({ id: message.id });
            // If this page has been typed in meanwhile, it keeps its text, and the host stores both.
            if (!includesEdits(message.edits, latest.current.form.edits)) break;
            dropUnstored(AUTHOR);
            if (message.form) {
              hold({ form: message.form });
              setOutcome(undefined);
            }
            break;
          case 'finished':
            isFinishing.current = false;
            setOutcome(message.outcome);
            setBusy(false);
        }
      }),
    [],
  );

  const isStored = includesEdits(storedEdits, form.edits);
  useEffect(() => {
    setUnstored(false);
    const timer = setTimeout(() => setUnstored(!isStored), STORING_MS);
    return () => clearTimeout(timer);
  }, [isStored, editCount(storedEdits)]);

  return { form, change, surroundings, outcome, wasRefused, isBusy, isUnstored, finish };
}
