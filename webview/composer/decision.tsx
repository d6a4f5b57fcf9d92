import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { focusField } from './focus';
import { addDecision, type FormProps } from './form';
import { t } from '../shared/locale';

const PARTS = ['choice', 'why'] as const;
const IME_KEY_CODE = 229;

const focus = (part: (typeof PARTS)[number]): void => focusField(`decision-${part}`);

/** A decision goes in only together with its reason. */
export function DecisionEntry({ form: { decision }, change }: FormProps): VNode {
  const [wasRefused, setRefused] = useState(false);
  const blank = PARTS.find((part) => decision[part].trim() === '');
  const labels = { choice: t('A decision'), why: t('Its reason') };

  const add = (): void => {
    setRefused(blank !== undefined);
    if (!blank) change(addDecision);
    focus(blank ?? 'choice');
  };
  const addOnEnter = (event: KeyboardEvent): void => {
    // The Enter that ends a composition belongs to the input method. Safari tells only by the key code.
    // eslint-disable-next-line @typescript-eslint/no-deprecated
    if (event.key === 'Enter' && !event.isComposing && event.keyCode !== IME_KEY_CODE) add();
  };

  return (
    <div class="decision">
      {PARTS.map((part) => (
        <input
          key={part}
          id={`decision-${part}`}
          type="text"
          value={decision[part]}
          placeholder={labels[part]}
          aria-label={labels[part]}
          aria-invalid={wasRefused && part === blank}
          onKeyDown={addOnEnter}
          onInput={({ currentTarget: { value } }) => {
            setRefused(false);
            change((form) => ({ ...form, decision: { ...form.decision, [part]: value } }));
          }}
        />
      ))}
      <button onClick={add}>{t('Add Decision')}</button>
    </div>
  );
}
