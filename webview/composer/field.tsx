import type { ComponentChildren, VNode } from 'preact';
import { Icon } from '../shared/icon';

interface Props {
  id: string;
  label: string;
  hint?: string;
  /** A word beside the label, such as "optional". */
  note?: string;
  /** Only a required field has one. */
  mark?: 'open' | 'done' | 'error';
  value: string;
  onInput: (value: string) => void;
  onFocus?: () => void;
  warnings: readonly string[];
  /** Buttons beside the label. They follow the text area in the tab order. */
  tools?: ComponentChildren;
  children?: ComponentChildren;
}

export function Field({
  id,
  label,
  hint,
  note,
  mark,
  value,
  onInput,
  onFocus,
  warnings,
  tools,
  children,
}: Props): VNode {
  return (
    <div class="field">
      <div class="field-name">
        {mark && <Icon name={mark} />}
        <label for={id}>{label}</label>
        {note && <span class="note">{note}</span>}
      </div>
      <textarea
        id={id}
        rows={3}
        value={value}
        placeholder={hint}
        spellcheck={false}
        aria-required={mark !== undefined}
        aria-invalid={mark === 'error'}
        aria-describedby={`${id}-warnings`}
        onFocus={onFocus}
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
      />
      {tools && <div class="field-tools">{tools}</div>}
      <Warnings id={`${id}-warnings`} warnings={warnings} />
      {children}
    </div>
  );
}

export function Warnings({ id, warnings }: { id: string; warnings: readonly string[] }): VNode {
  return (
    <ul id={id} class="warnings">
      {warnings.map((warning) => (
        <li key={warning}>
          <Icon name="warning" />
          {warning}
        </li>
      ))}
    </ul>
  );
}
