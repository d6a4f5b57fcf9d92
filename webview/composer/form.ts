/** The changes that a user can make, each a function from one form to the next. */
import type { Language } from '../../src/core/base/config';
import { sectionText, withSection, withTopic, type Draft } from '../../src/core/handoff/briefs/draft';
import {
  decisionEntry,
  decisionSection,
  fileEntry,
  listedFiles,
  withEntries,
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

function adding(draft: Draft, id: SectionId, entries: readonly string[]): Draft {
  return withSection(
    draft,
    id,
    withEntries(draft.sections.find((section) => section.id === id)?.body ?? '', entries),
  );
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
    const alternates = form.alternates.map((draft) => (id ? withSection(draft, id, body) : draft));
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
  return inEveryTemplate((draft) => {
    const listed = new Set(listedFiles(sectionText(draft, 'files')).map(({ path }) => path));
    return adding(draft, 'files', [...new Set(paths)].filter((path) => !listed.has(path)).map(fileEntry));
  });
}

export const addDecision: Change = (form) => {
  const { choice, why } = form.decision;
  const add = inEveryTemplate((draft) =>
    adding(draft, decisionSection(draft.kind), [decisionEntry(choice, why, draft.language)]),
  );
  return { ...add(form), decision: { choice: '', why: '' } };
};
