import { inViewTitle, onItem, type Manifest } from '../../platform/contributions';

export const manifest = {
  commands: {
    'handoff.addLesson': {
      title: 'Add Lesson…',
      icon: 'add',
      writes: true,
      menus: [inViewTitle('knowledge', 'navigation@1')],
    },
    'handoff.addLessonFromSelection': {
      title: 'Add Lesson from Selection…',
      writes: true,
      palette: 'editorHasSelection',
      menus: [{ menu: 'editor/context', when: 'editorHasSelection', group: 'handoff' }],
    },
    'handoff.pinLesson': {
      title: 'Pin Lesson',
      icon: 'pin',
      writes: true,
      palette: false,
      menus: [onItem('unpinnedLesson', 'inline@1'), onItem('unpinnedLesson', 'actions@1')],
    },
    'handoff.unpinLesson': {
      title: 'Unpin Lesson',
      icon: 'pinned',
      writes: true,
      palette: false,
      menus: [onItem('pinnedLesson', 'inline@1'), onItem('pinnedLesson', 'actions@1')],
    },
    'handoff.retireLesson': {
      title: 'Retire Lesson',
      icon: 'archive',
      writes: true,
      palette: false,
      menus: [onItem('activeLesson', 'inline@2'), onItem('activeLesson', 'actions@2')],
    },
    'handoff.restoreLesson': {
      title: 'Restore Lesson',
      icon: 'discard',
      writes: true,
      palette: false,
      menus: [onItem('retiredLesson', 'inline@2'), onItem('retiredLesson', 'actions@2')],
    },
    'handoff.filterLessons': {
      title: 'Filter Lessons…',
      palette: 'handoff.hasLessons',
      icon: 'filter',
      menus: [inViewTitle('knowledge', 'navigation@2', 'handoff.hasLessons && !handoff.lessonsFiltered')],
    },
    'handoff.clearLessonFilter': {
      title: 'Clear Lesson Filter',
      icon: 'filter-filled',
      palette: 'handoff.lessonsFiltered',
      menus: [inViewTitle('knowledge', 'navigation@2', 'handoff.lessonsFiltered')],
    },
    'handoff.openLessons': {
      title: 'Open Lessons File',
      icon: 'go-to-file',
      palette: 'handoff.hasLessons',
      menus: [onItem('lessons', 'inline')],
    },
  },
  welcome: [
    {
      view: 'knowledge',
      contents:
        'A lesson turns a mistake into a rule that later sessions are told when it bears on their task. A MEMORY.md shows here too, once there is one.\n[Add Lesson](command:handoff.addLesson)',
    },
  ],
} satisfies Manifest;
