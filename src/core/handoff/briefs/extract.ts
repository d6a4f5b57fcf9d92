import { parseMarkdown } from '../../markdown/parse';
import { parseHandoff, type HandoffDocument } from '../document';
import { sectionsOn } from '../history';
import { trimBlankLines } from './body';
import { isFilled } from './completeness';
import { sectionText, type SectionTexts } from './draft';
import { parseDraft } from './parse';
import type { SectionId } from './templates';

function openSteps({ nextAction, steps }: HandoffDocument): string {
  const open = steps.filter(({ done }) => !done).map(({ text }) => text);
  return [...new Set(nextAction ? [nextAction, ...open] : open)]
    .map((text, index) => `${index + 1}. ${text}`)
    .join('\n');
}

/** What a handoff in any shape has to say on each section. Placeholders and finished steps are left behind. */
export function extractSections(text: string): Pick<HandoffDocument, 'doubts'> & { sections: SectionTexts } {
  const { draft } = parseDraft(text);
  const document = parseHandoff(text);
  const own = (id: SectionId): string => sectionText(draft, id);
  const under = (role: Parameters<typeof sectionsOn>[1]): string =>
    sectionsOn(parseMarkdown(text), role)
      .map(
        ({ lines }) =>
          trimBlankLines(
            lines
              .slice(1)
              .map(({ raw }) => raw)
              .join('\n'),
          ).body,
      )
      .join('\n\n');
  const firstFilled = (...bodies: string[]): string => bodies.find((body) => isFilled(body, 'answer')) ?? '';
  // As written, steps keep their details; that holds only while the list is all there is to do.
  const isListCurrent = !document.fields.next_action && !document.steps.some(({ done }) => done);
  const texts = {
    context: firstFilled(own('context'), under('goal')),
    done: firstFilled(own('done'), under('done')),
    state: firstFilled(own('state')),
    decisions: firstFilled(own('decisions')),
    files: firstFilled(own('files'), under('keyPaths')),
    questions: firstFilled(own('questions'), under('blockers')),
    next: firstFilled(isListCurrent ? own('next') : '', openSteps(document)),
    hooks: firstFilled(own('hooks')),
    verify: firstFilled(own('verify')),
  };
  return { sections: texts, doubts: document.doubts };
}
