/** What features add to package.json, in English. The build reads this too, so nothing here imports `vscode`. */

export const VIEWS = {
  current: 'Current',
  inbox: 'Inbox',
  archive: 'Archive',
  knowledge: 'Lessons & Memory',
  agents: 'Agents',
} as const;

export type ViewName = keyof typeof VIEWS;

export const viewId = (view: ViewName): string => `handoff.${view}`;

/**
 * An unfolded view takes 142 pixels or more, and an extension cannot fold one. So while a view has no rows,
 * a twin that starts folded takes its place. Current has none: its welcome content is where a newcomer starts.
 */
export const emptyTwinId = (view: ViewName): string | undefined =>
  view === 'current' ? undefined : `${viewId(view)}.empty`;

/** A context key: true while the view has something to show. */
export const filledKey = (view: ViewName): string => `${viewId(view)}.filled`;

/**
 * A context key: a list with the number of folders that were all read and gave the view nothing, or an empty list.
 * The editor counts a new folder before the extension hears of it, so a plain flag would be true for too long.
 */
export const emptyForKey = (view: ViewName): string => `${viewId(view)}.emptyFor`;

export interface MenuItem {
  /** A menu of VS Code, such as `editor/title` or `explorer/context`. */
  menu: string;
  when?: string;
  group?: string;
}

export interface CommandDeclaration {
  title: string;
  /** A codicon's name. */
  icon?: string;
  /** Disables it in an untrusted workspace. */
  writes?: boolean;
  /** False hides it from the palette; a string is its `when` clause there. */
  palette?: false | string;
  menus?: readonly MenuItem[];
  keybinding?: { key: string; mac?: string; when?: string };
}

export interface Manifest {
  /** By id, which starts with `handoff.`. */
  commands?: Readonly<Record<string, CommandDeclaration>>;
  /** Shown once a view has loaded and has no rows. A line that is only `[Title](command:id)` becomes a button. */
  welcome?: readonly { view: ViewName; contents: string; when?: string; order?: number }[];
  /** Editor settings by id. What hooks or the CLI need too belongs in the project's config. */
  settings?: Readonly<Record<string, object>>;
  /** Any other contribution point that is a list, such as `colors`. */
  other?: Readonly<Record<string, readonly object[]>>;
}

/** Every English text of a feature, from its manifest and its `l10n.t` calls. */
export type Translations = Readonly<Record<string, readonly [simplifiedChinese: string, korean: string]>>;

/** A button in a view's title; with a group other than `navigation`, an item of its "…" menu. */
export function inViewTitle(view: ViewName, group = 'navigation', when?: string): MenuItem {
  const twin = emptyTwinId(view);
  const inView = twin ? `(view == ${viewId(view)} || view == ${twin})` : `view == ${viewId(view)}`;
  return { menu: 'view/title', when: when ? `${inView} && ${when}` : inView, group };
}

/** An item in the context menu of rows of one kind; with the group `inline`, a button on the row. */
export function onItem(kind: string, group = 'actions'): MenuItem {
  return {
    menu: 'view/item/context',
    when: `view =~ /^handoff\\./ && viewItem =~ /(^| )${kind}( |$)/`,
    group,
  };
}
