// The sidebar's views, and when each shows its welcome content. `ViewPresence` sets the context keys.
import {
  emptyForKey,
  emptyTwinId,
  filledKey,
  VIEWS,
  viewId,
  type Manifest,
  type ViewName,
} from '../../src/extension/platform/contributions';

const ICONS = {
  current: 'target',
  inbox: 'inbox',
  archive: 'history',
  knowledge: 'book',
  agents: 'hubot',
};

export function declareViews() {
  return (Object.keys(VIEWS) as ViewName[]).flatMap((view): object[] => {
    const shared = { name: VIEWS[view], icon: `$(${ICONS[view]})`, initialSize: view === 'current' ? 3 : 1 };
    const twin = emptyTwinId(view);
    if (!twin) return [{ id: viewId(view), ...shared }];
    return [
      { id: viewId(view), ...shared, when: filledKey(view) },
      { id: twin, ...shared, when: `!${filledKey(view)}`, visibility: 'collapsed' },
    ];
  });
}

/** Left to itself, the editor shows welcome content until a view's first rows arrive, also before activation. */
export function declareWelcome(manifests: Manifest[]) {
  return manifests
    .flatMap(({ welcome = [] }) => welcome)
    .sort((a, b) => (a.order ?? 50) - (b.order ?? 50))
    .map(({ view, contents, when }) => ({
      view: emptyTwinId(view) ?? viewId(view),
      contents,
      when: `workspaceFolderCount in ${emptyForKey(view)}${when ? ` && (${when})` : ''}`,
    }));
}
