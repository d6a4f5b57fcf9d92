import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Destination } from '../../src/protocol/composer';
import { t } from '../shared/locale';
import { Deliveries, SendForm } from './send';
import type { ComposerState } from './use-composer';

export function Actions(composer: ComposerState): VNode {
  const { form, surroundings, isBusy, finish } = composer;
  const { files, isTrusted, deliveries } = surroundings;
  const file = files[form.draft.kind];
  const [isSending, setSending] = useState(form.to !== '');
  const primary: Destination | undefined = isSending ? undefined : file ? 'file' : 'inbox';
  const untrusted = { disabled: !isTrusted, title: isTrusted ? undefined : t('Trust this workspace first.') };
  const button = (destination: Destination, label: string): VNode => (
    <button
      class={destination === primary ? 'primary' : undefined}
      {...(destination !== 'clipboard' && untrusted)}
      onClick={() => finish(destination)}
    >
      {label}
    </button>
  );
  return (
    <>
      <div class="actions" aria-busy={isBusy}>
        {file && button('file', t('Save'))}
        {button('inbox', t('Put in Inbox'))}
        {button('clipboard', t('Copy'))}
        {button('newFile', t('Save As…'))}
        <button class="apart" {...untrusted} aria-expanded={isSending} onClick={() => setSending(!isSending)}>
          {t('Send to a Session')}
        </button>
        {button('newSession', t('New Session…'))}
      </div>
      {isSending && isTrusted && <SendForm {...composer} />}
      <Deliveries deliveries={deliveries} />
    </>
  );
}
