import { fold } from '../base/text';
import type { Lesson } from './lessons';
import { markOf } from './marks';

/** The lessons that hold every word of `filter`, in any letter case or width. */
export function filterLessons<Kind extends Lesson>(lessons: readonly Kind[], filter: string): Kind[] {
  const terms = fold(filter).split(/\s+/).filter(Boolean);
  return lessons.filter((lesson) => {
    const { text, date, section } = lesson;
    const searched =
      terms.length > 0 ? fold(`${text} ${date ?? ''} ${section ?? ''} ${markOf(lesson) ?? ''}`) : '';
    return terms.every((term) => searched.includes(term));
  });
}
