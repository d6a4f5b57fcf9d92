import { fold } from '../base/text';
import type { Lesson } from './lessons';

/** The lessons that hold every word of `filter`, in any letter case or width. */
export function filterLessons<Kind extends Lesson>(lessons: readonly Kind[], filter: string): Kind[] {
  const terms = fold(filter).split(/\s+/).filter(Boolean);
  return lessons.filter(({ text, date, section }) => {
    const searched = terms.length > 0 ? fold(`${text} ${date ?? ''} ${section ?? ''}`) : '';
    return terms.every((term) => searched.includes(term));
  });
}
