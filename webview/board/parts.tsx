import type { ComponentChildren, VNode } from 'preact';
import { Icon, type IconName } from '../shared/icon';
import { t } from '../shared/locale';
import { host } from './host';

interface ToolProps {
  icon: IconName;
  label: string;
  tabIndex?: number;
  onClick: () => void;
}

/** A button that is only an icon, as in the editor's toolbars. */
export function Tool({ icon, label, ...button }: ToolProps): VNode {
  return (
    <button type="button" class="quiet tool" title={label} aria-label={label} {...button}>
      <Icon name={icon} />
    </button>
  );
}

/** Stands where there is nothing else to show. */
export function Notice({ title, children }: { title?: string; children?: ComponentChildren }): VNode {
  return (
    <div class="notice" role="status">
      {title && <h2>{title}</h2>}
      {children}
    </div>
  );
}

/** Its text appears only once the wait has proved long. */
export function Loading({ text }: { text: string }): VNode {
  return (
    <div class="notice loading" role="status">
      <p>{text}</p>
    </div>
  );
}

export const refresh = (): void => host.postMessage({ type: 'refresh' });

export function Failure({ text }: { text: string }): VNode {
  return (
    <p class="failure" role="alert">
      <Icon name="error" />
      <span>{text}</span>
      <button type="button" class="quiet" onClick={refresh}>
        {t('Try Again')}
      </button>
    </p>
  );
}
