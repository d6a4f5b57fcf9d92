/** The history: the Archive view, its entries as read-only documents, and links to them. */
import { section, type Feature } from '../../platform/feature';
import {
  compareWithCurrent,
  compareWithPrevious,
  copyAnchor,
  onEntry,
  openEntry,
  restoreEntry,
} from './entries';
import { linkAnchors } from './links';
import type { manifest } from './manifest';
import { archiveNodes } from './nodes';
import { outlineSlice, pastSlice } from './outline';
import { importPast, pastNodes } from './past';
import { splitArchive } from './split';

export const archive: Feature<typeof manifest> = {
  sections: [
    section({ view: 'archive', order: 10, slice: outlineSlice, nodes: archiveNodes }),
    section({ view: 'archive', order: 20, slice: pastSlice, nodes: pastNodes }),
  ],
  commands: {
    'handoff.openEntry': onEntry(openEntry),
    'handoff.compareWithPrevious': onEntry(compareWithPrevious),
    'handoff.compareWithCurrent': onEntry(compareWithCurrent),
    'handoff.copyAnchor': onEntry(copyAnchor),
    'handoff.briefFromEntry': onEntry((project, { anchor }) => project.run('handoff.compose', { anchor })),
    'handoff.restoreEntry': onEntry(restoreEntry),
    'handoff.importPast': importPast,
    'handoff.splitArchive': splitArchive,
  },
  documents: {
    entry: {
      read: async (project, anchor) => (await project.call('show', { anchor, raw: true })).text,
      follows: [outlineSlice],
    },
  },
  activate: linkAnchors,
};
