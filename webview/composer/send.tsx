import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Delivery } from '../../src/protocol/composer';
import { host } from './host';
import { Icon } from '../shared/icon';
import { t } from '../shared/locale';
import type { ComposerState } from './use-composer';

const listSessions = (): void => host.postMessage({ type: 'listSessions' });

export function SendForm({ form, change, surroundings: { sessions }, isBusy, finish }: ComposerState): VNode {
  useEffect(listSessions, []);
  const groups = [...new Set(sessions?.map(({ group }) => group))];
  const prompt = !sessions
    ? t('Looking for sessions…')
    : groups.length > 0
      ? t('Choose a session')
      : t('No sessions found');
  const isListed = form.to === '' || sessions?.some(({ id }) => id === form.to);
  return (
    <div class="send" aria-busy={isBusy}>
      <select
        id="receiver"
        aria-label={t('Receiving session')}
        value={form.to}
        onFocus={listSessions}
        onChange={({ currentTarget: { value } }) => change((old) => ({ ...old, to: value }))}
      >
        <option value="">{prompt}</option>
        {!isListed && <option value={form.to}>{form.to}</option>}
        {groups.map((name) => (
          <optgroup key={name} label={name}>
            {sessions
              ?.filter(({ group }) => group === name)
              .map(({ id, label }) => (
                <option key={id} value={id}>
                  {label}
                </option>
              ))}
          </optgroup>
        ))}
      </select>
      <label>
        <input
          type="checkbox"
          checked={form.wantsReply}
          onChange={({ currentTarget: { checked } }) => change((old) => ({ ...old, wantsReply: checked }))}
        />
        {t('Ask for an acknowledgement')}
      </label>
      <button class="primary" onClick={() => finish('session')}>
        {t('Send')}
      </button>
    </div>
  );
}

export function Deliveries({ deliveries }: { deliveries: readonly Delivery[] }): VNode {
  return (
    <ul class="deliveries" aria-label={t('Sent from this draft')} aria-live="polite">
      {deliveries.map(({ id, receiver, state, hasFailed, isComplete, detail }) => (
        <li key={id}>
          <Icon name={hasFailed ? 'error' : isComplete ? 'done' : 'open'} />
          <span>
            <strong>{state}</strong> · {receiver} <span class="note">— {detail}</span>
          </span>
        </li>
      ))}
    </ul>
  );
}
