/** The editor opens the tour as a preview, whose tab the next file would take. Its own `toSide` does nothing in a narrow window. */
const KEEP_TOUR = 'workbench.action.keepEditor';

const link = (...commands: string[]): string =>
  `command:runCommands?${encodeURIComponent(JSON.stringify({ commands }))}`;

/** For a command that opens an editor. */
const beside = (command: string): string =>
  link(KEEP_TOUR, 'workbench.action.focusSecondEditorGroup', command);

export const LINKS = {
  setUpAgent: link(KEEP_TOUR, 'handoff.setUpAgent'),
  init: beside('handoff.init'),
  search: beside('handoff.search'),
  openBoard: beside('handoff.openBoard'),
  startAgent: link(KEEP_TOUR, 'handoff.startAgent'),
  previewBriefing: beside('handoff.previewBriefing'),
};
