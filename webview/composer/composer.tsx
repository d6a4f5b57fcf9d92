import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { missingSections } from '../../src/core/handoff/briefs/completeness';
import { renderDraft } from '../../src/core/handoff/briefs/render';
import type { PageState, Surroundings } from '../../src/protocol/composer';
import { t } from '../shared/locale';
import { Actions } from './actions';
import { Warnings } from './field';
import { Fields } from './fields';
import { focusField, focusOnArrival } from './focus';
import { Preview } from './preview';
import { Status } from './status';
import { Toolbar } from './toolbar';
import { useComposer } from './use-composer';

export function Composer({ state, initial }: { state: PageState; initial: Surroundings }): VNode {
  // Only a narrow panel has to choose between the form and the preview.
  const [showsPreview, setShowsPreview] = useState(false);
  const [wanted, setWanted] = useState({ field: '' });
  const [section, setSection] = useState<number>();
  const composer = useComposer(state, initial, (field) => {
    setShowsPreview(false);
    setWanted({ field });
  });
  const { form, change, surroundings, wasRefused, outcome, finish } = composer;
  const text = useMemo(() => renderDraft(form.draft), [form.draft]);
  const missing = useMemo(() => missingSections(form.draft), [form.draft]);

  useLayoutEffect(focusOnArrival, []);
  useLayoutEffect(() => focusField(wanted.field), [wanted]);

  const saveOnShortcut = (event: KeyboardEvent): void => {
    const isSave =
      (event.ctrlKey || event.metaKey) && !event.shiftKey && !event.altKey && event.code === 'KeyS';
    if (isSave && surroundings.isTrusted) finish('file');
  };

  return (
    <div class="composer" data-shows={showsPreview ? 'preview' : 'form'} onKeyDown={saveOnShortcut}>
      <Toolbar
        form={form}
        change={change}
        file={surroundings.files[form.draft.kind]}
        showsPreview={showsPreview}
        showPreview={setShowsPreview}
      />
      <main>
        <Fields
          onEnter={setSection}
          form={form}
          change={change}
          missing={missing}
          wasRefused={wasRefused}
          review={surroundings.review}
        />
        <Preview draft={form.draft} text={text} section={section} />
      </main>
      <footer>
        <Status
          draft={form.draft}
          text={text}
          missing={missing}
          wasRefused={wasRefused}
          outcome={outcome}
          review={surroundings.review}
        />
        <div role="alert">
          <Warnings
            id="unstored"
            warnings={
              composer.isUnstored
                ? [t('Your latest changes are not stored yet. Keep this tab open, or reload the window.')]
                : []
            }
          />
        </div>
        <Actions {...composer} />
      </footer>
    </div>
  );
}
