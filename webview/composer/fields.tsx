import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { topicOf, type DraftSection } from '../../src/core/handoff/briefs/draft';
import { decisionSection } from '../../src/core/handoff/briefs/entries';
import { NONE, sectionTemplate, type SectionTemplate } from '../../src/core/handoff/briefs/templates';
import type { FileSource, Review } from '../../src/protocol/composer';
import { DecisionEntry } from './decision';
import { Field, Warnings } from './field';
import { focusField } from './focus';
import { setBody, setText, setTopic, type FormProps } from './form';
import { host } from './host';
import { localized, t } from '../shared/locale';

interface Props extends FormProps {
  missing: readonly SectionTemplate[];
  wasRefused: boolean;
  review: Review;
  /** Told the index of the section that gets the cursor. */
  onEnter: (section: number) => void;
}

function secretWarnings({ secrets }: Review, section: number): string[] {
  const kinds = new Set(secrets.filter((secret) => secret.section === section).map(({ kind }) => kind));
  return [...kinds].map((kind) => t('Likely secret: {0}', kind));
}

export function Fields(props: Props): VNode {
  const { form, change, review } = props;
  const { draft } = form;
  const isNew = form.alternates.length > 0;
  // Decided once, or the field would vanish under the cursor when it is emptied.
  const [hasPreamble] = useState(draft.kind === 'text' || (!isNew && draft.preamble !== ''));
  const headWarnings = secretWarnings(review, -1);
  return (
    <div class="fields" data-kind={draft.kind}>
      {draft.kind !== 'text' && (
        <div class="field">
          <div class="field-name">
            <label for="title">{isNew ? t('Topic') : t('Title')}</label>
          </div>
          <input
            id="title"
            type="text"
            value={isNew ? topicOf(draft) : draft.title}
            placeholder={t('A few words that name this work')}
            aria-describedby="title-warnings"
            onInput={({ currentTarget: { value } }) =>
              change(isNew ? setTopic(value) : setText({ title: value }))
            }
          />
          <Warnings id="title-warnings" warnings={hasPreamble ? [] : headWarnings} />
        </div>
      )}
      {hasPreamble && (
        <Field
          id="preamble"
          label={draft.kind === 'text' ? t('Text') : t('Introduction')}
          value={draft.preamble}
          warnings={headWarnings}
          onInput={(preamble) => change(setText({ preamble }))}
        />
      )}
      {draft.sections.map((section, index) => (
        <Section key={`${draft.kind}-${index}`} {...props} section={section} index={index} />
      ))}
    </div>
  );
}

function Section(props: Props & { section: DraftSection; index: number }): VNode | null {
  const { form, change, missing, wasRefused, review, section, index } = props;
  const { kind, language, sections } = form.draft;
  const template = sectionTemplate(kind, section.id);
  const id = `section-${index}`;
  const common = {
    id,
    onFocus: () => props.onEnter(index),
    value: section.body,
    onInput: (body: string) => change(setBody(index, body)),
  };
  const secrets = secretWarnings(review, index);
  if (!template) {
    const label = section.written?.heading.replace(/^[#\s]+|\n.*/g, '') ?? '';
    return <Field {...common} label={label} note={t('kept from the original')} warnings={secrets} />;
  }
  // Sending writes this line, from the choice beside the Send button.
  if (template.id === 'reply' && !section.written) return null;

  const isFirst = sections.findIndex((each) => each.id === section.id) === index;
  const isFiles = isFirst && template.id === 'files';
  const isOptional = template.needs === 'optional';
  const absent = isFiles ? review.missingFiles.map((path) => t('{0} does not exist', path)) : [];
  const answerNone = (): void => {
    common.onInput(NONE[language]);
    focusField(id);
  };
  return (
    <Field
      {...common}
      label={localized(template.heading)}
      hint={localized(template.hint)}
      note={isOptional ? t('optional') : undefined}
      mark={isOptional ? undefined : !missing.includes(template) ? 'done' : wasRefused ? 'error' : 'open'}
      warnings={[...secrets, ...absent]}
      tools={
        <>
          {isFiles && <FileButtons />}
          {template.needs === 'answer' && section.body.trim() === '' && (
            <button class="quiet" onClick={answerNone}>
              {localized(NONE)}
            </button>
          )}
        </>
      }
    >
      {isFirst && template.id === decisionSection(kind) && <DecisionEntry form={form} change={change} />}
    </Field>
  );
}

function FileButtons(): VNode {
  const sources: [FileSource, string][] = [
    ['picker', t('Add Files…')],
    ['editors', t('Open Editors')],
    ['changes', t('Changed Files')],
  ];
  return (
    <>
      {sources.map(([source, label]) => (
        <button key={source} class="quiet" onClick={() => host.postMessage({ type: 'addFiles', source })}>
          {label}
        </button>
      ))}
    </>
  );
}
