import type { Feature } from '../../platform/feature';
import { openFile } from '../../ui/files';
import { addLesson, addLessonFromSelection } from './add';
import type { manifest } from './manifest';
import { marking } from './mark';
import { askForFilter, filterChanges, lessonsSection, listed, setFilter } from './view';

export const lessons: Feature<typeof manifest> = {
  sections: [lessonsSection],
  commands: {
    'handoff.addLesson': (project) => addLesson(project),
    'handoff.addLessonFromSelection': addLessonFromSelection,
    'handoff.pinLesson': marking('lessons pin', false),
    'handoff.unpinLesson': marking('lessons pin', true),
    'handoff.retireLesson': marking('lessons retire', false),
    'handoff.restoreLesson': marking('lessons retire', true),
    'handoff.filterLessons': askForFilter,
    'handoff.clearLessonFilter': () => setFilter(''),
    'handoff.openLessons': async (project) => {
      const { path, lessons } = await project.load(listed);
      // A track has no file of its own before its first lesson.
      const hasOwn = lessons.some((lesson) => lesson.path === path);
      await openFile(project.uri(hasOwn ? path : (lessons[0]?.path ?? path)));
    },
  },
  activate: (projects) => [
    // A load that fails shows in the view.
    filterChanges.event(() => Promise.allSettled(projects.all.map((project) => project.load(listed)))),
  ],
};
