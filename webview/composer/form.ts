/** The changes that a user can make, each a function from one form to the next. */
import type { Language } from '../../src/core/base/config';
import { carryEdit } from '../../src/core/handoff/briefs/carry';
import { withSection, withTopic, type Draft } from '../../src/core/handoff/briefs/draft';
import {
  decisionEntry,
  decisionSection,
  withEntries,
  withFiles,
} from '../../src/core/handoff/briefs/entries';
import type { Kind, SectionId } from '../../src/core/handoff/briefs/templates';
import type { Form } from '../../src/protocol/composer';

export type Change = (form: Form) => Form;

export interface FormProps {
  form: Form;
  change: (change: Change) => void;
}

function inEveryTemplate(change: (draft: Draft) => Draft): Change {
  return (form) => ({ ...form, draft: change(form.draft), alternates: form.alternates.map(change) });
}

function editing(draft: Draft, id: SectionId, edit: (body: string) => string): Draft {
  return withSection(draft, id, edit(draft.sections.find((section) => section.id === id)?.body ?? ''));
}

export const setTopic = (topic: string): Change => inEveryTemplate((draft) => withTopic(draft, topic));

export const setLanguage = (language: Language): Change =>
  inEveryTemplate((draft) => ({ ...draft, language }));

export function setText(texts: Partial<Pick<Draft, 'title' | 'preamble'>>): Change {
  return (form) => ({ ...form, draft: { ...form.draft, ...texts } });
}

/** The same section of the other templates follows, so that switching takes the text along. */
export function setBody(index: number, body: string): Change {
  return (form) => {
    const id = form.draft.sections[index]?.id;
    const sections = form.draft.sections.map((section, at) =>
      at === index ? { ...section, body } : section,
    );
    const alternates = id ? carryEdit(form.draft, id, body, form.alternates) : form.alternates;
    return { ...form, draft: { ...form.draft, sections }, alternates };
  };
}

export function switchTo(kind: Kind): Change {
  return (form) => {
    const all = [form.draft, ...form.alternates];
    const draft = all.find((each) => each.kind === kind) ?? form.draft;
    return { ...form, draft, alternates: all.filter((each) => each !== draft) };
  };
}

export function addFiles(paths: readonly string[]): Change {
  return inEveryTemplate((draft) => editing(draft, 'files', (body) => withFiles(body, paths)));
}

export const addDecision: Change = (form) => {
  const { choice, why } = form.decision;
  const add = inEveryTemplate((draft) =>
    editing(draft, decisionSection(draft.kind), (body) =>
      withEntries(body, [decisionEntry(choice, why, draft.language)]),
    ),
  );
  return { ...add(form), decision: { choice: '', why: '' } };
};
