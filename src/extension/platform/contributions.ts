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
  /** Shown while a view has no rows. A line that is only `[Title](command:id)` becomes a button. */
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
  return { menu: 'view/title', when: `view == ${viewId(view)}${when ? ` && ${when}` : ''}`, group };
}

/** An item in the context menu of rows of one kind; with the group `inline`, a button on the row. */
export function onItem(kind: string, group = 'actions'): MenuItem {
  return {
    menu: 'view/item/context',
    when: `view =~ /^handoff\\./ && viewItem =~ /(^| )${kind}( |$)/`,
    group,
  };
}
