import type { VNode } from 'preact';
import { LANGUAGES, type Language } from '../../src/core/base/config';
import { KINDS, type Kind } from '../../src/core/handoff/briefs/templates';
import { setLanguage, switchTo, type FormProps } from './form';
import { host } from './host';
import { t } from '../shared/locale';

const LANGUAGE_NAMES: Record<Language, string> = { en: 'English', zh: '中文', ko: '한국어' };

const kindName = (kind: Kind): string =>
  ({
    brief: t('Agent brief'),
    session: t('Session handoff'),
    message: t('Message'),
    text: t('Prepared text'),
  })[kind];

interface Props extends FormProps {
  file: string | undefined;
  showsPreview: boolean;
  showPreview: (shows: boolean) => void;
}

export function Toolbar({ form, change, file, showsPreview, showPreview }: Props): VNode {
  const { draft, alternates } = form;
  const kinds = KINDS.filter((kind) => [draft, ...alternates].some((each) => each.kind === kind));
  return (
    <header>
      {alternates.length === 0 ? (
        <h1>{kindName(draft.kind)}</h1>
      ) : (
        <>
          <div class="tabs" role="radiogroup" aria-label={t('Template')}>
            {kinds.map((kind) => (
              <label key={kind}>
                <input
                  type="radio"
                  name="kind"
                  checked={kind === draft.kind}
                  onChange={() => change(switchTo(kind))}
                />
                {kindName(kind)}
              </label>
            ))}
          </div>
          <select
            aria-label={t('Language of the headings')}
            title={t('Language of the headings')}
            value={draft.language}
            onChange={({ currentTarget }) => change(setLanguage(currentTarget.value as Language))}
          >
            {LANGUAGES.map((language) => (
              <option key={language} value={language}>
                {LANGUAGE_NAMES[language]}
              </option>
            ))}
          </select>
        </>
      )}
      {file && (
        <span class="file" title={file}>
          {file}
        </span>
      )}
      <div class="tools">
        <button class="quiet" onClick={() => host.postMessage({ type: 'choosePrefill' })}>
          {t('Start From…')}
        </button>
        <button class="quiet" onClick={() => host.postMessage({ type: 'chooseDraft' })}>
          {t('Drafts…')}
        </button>
        <button
          class="quiet when-narrow"
          aria-pressed={showsPreview}
          onClick={() => showPreview(!showsPreview)}
        >
          {t('Preview')}
        </button>
      </div>
    </header>
  );
}
