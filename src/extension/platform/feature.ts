/** What a feature declares. Its commands' titles and menus are in its manifest.ts, see contributions.ts. */
import type * as vscode from 'vscode';
import type { Finding } from '../../core/base/finding';
import type { Manifest, ViewName } from './contributions';
import type { Project } from './project';
import type { Projects } from './projects';
import type { Slice } from './snapshot';

/** A row of a view. Its texts are shown as plain text. */
export interface TreeNode {
  /** Stable, so that folding and selection survive a reload. Needs to be unique among its siblings only. */
  id: string;
  label: string;
  description?: string;
  tooltip?: string | vscode.MarkdownString;
  /** A codicon's name, or a themed icon. */
  icon?: string | vscode.ThemeIcon;
  /** A file whose icon and decorations the row takes. */
  resource?: vscode.Uri;
  /** Selects the menu items declared with `onItem`. Several kinds are separated by spaces. */
  kind?: string;
  /** What the handlers of those menu items receive. */
  value?: unknown;
  /** Runs on a click. */
  command?: vscode.Command;
  checkbox?: { checked: boolean; toggle(checked: boolean): Promise<unknown> };
  /** Called only when the row is unfolded. */
  children?(): TreeNode[] | Promise<TreeNode[]>;
  expanded?: boolean;
}

/** A feature's rows in one view, as a function of one slice. A slice that fails shows as one problem row. */
export interface Section<Data = unknown> {
  view: ViewName;
  /** Lower comes first. */
  order: number;
  slice: Slice<Data>;
  nodes(data: Data, project: Project): TreeNode[];
  /** Stands in for the welcome content when this section is empty, but other rows keep that from showing. */
  placeholder?(project: Project): TreeNode;
  /** Added to the number on the view's icon. */
  badge?(data: Data): { value: number; tooltip: string };
  /** A line above the view's rows. It hides the welcome content. */
  message?(data: Data, project: Project): string | undefined;
}

/** Infers `Data` from `slice`. */
export function section<Data>(definition: Section<Data>): Section<Data> {
  return definition;
}

/**
 * `value` is a row's `value`, the one given to `Project.command` or `Project.run`, the file of an editor or
 * Explorer menu, or undefined from the palette. `selection` is all the files selected in the Explorer.
 * What a handler throws is shown to the user.
 */
export type CommandHandler = (project: Project, value: never, selection: never) => unknown;

/** The remedies for a finding, each made with `project.command(id, value, title)`. */
export type QuickFix = (finding: Finding, project: Project) => vscode.Command[];

/** The text of a read-only document. While open, it is read again whenever `follows` changes. */
export interface DocumentSource {
  read(project: Project, key: string): Promise<string>;
  follows?: readonly Slice[];
}

/** Anything that must be released: a listener, an emitter, a view. */
export type Resource = vscode.ExtensionContext['subscriptions'][number];

export interface Feature<Declared extends Manifest = Manifest> {
  /** Those that no section names; the others are loaded anyway. */
  slices?: readonly Slice[];
  sections?: readonly Section[];
  commands?: Record<keyof Declared['commands'], CommandHandler>;
  /** By finding code. */
  quickFixes?: Record<string, QuickFix>;
  /** By the kind given to `documentUri`. */
  documents?: Record<string, DocumentSource>;
  /** Registers anything else. It runs during activation, so it must be quick and do no I/O. */
  activate?(projects: Projects, context: vscode.ExtensionContext): Resource[];
}
