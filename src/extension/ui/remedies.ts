/** How the editor names each step of a remedy: as a button, never as a flag or a shell command. */
import * as vscode from 'vscode';
import { stepsIn, type Phrase, type StepName, type Voice } from '../../core/base/phrase';
import { translatorFor } from '../../core/translations/translate';
import { viewId, VIEWS, type ViewName } from '../platform/contributions';
import type { Project } from '../platform/project';
import { runCommand } from './files';

/** A notification's buttons: what each does, by its title. */
export type Actions = Record<string, () => unknown>;

/** What a command offers for steps that only it can take, such as the same write again with a secret allowed. */
export type Offers = Partial<Record<StepName, () => unknown>>;

interface Button {
  title: string;
  /** Without one, the step is a button only where it is offered. */
  command?: (project: Project, argument: string | undefined) => vscode.Command;
}

const { t } = vscode.l10n;

const command = (title: string, id: string): Button => ({
  title,
  command: (project) => project.command(id, undefined, title),
});

const commandWithArgument = (title: string, id: string): Button => ({
  title,
  command: (project, argument) => project.command(id, argument, title),
});

const adoption = (role: 'handoff' | 'lessons'): Button => ({
  title: t('Adopt This File'),
  command: (project, path) =>
    project.command('handoff.adoptFile', { role, paths: [path] }, t('Adopt This File')),
});

function view(name: ViewName): Button {
  const title = t('Show {0}', t(VIEWS[name]));
  return { title, command: () => ({ command: `${viewId(name)}.focus`, title }) };
}

const BUTTONS: Record<StepName, () => Button> = {
  '--allow-secrets': () => ({ title: t('Keep It Anyway') }),
  '--as': () => ({ title: t('Claim Team Task…') }),
  '--file': () => ({ title: t('Choose the File to Use…') }),
  '--force': () => ({ title: t('Do It Anyway') }),
  '--supersede': () => ({ title: t('Log the choice that holds') }),
  '--timeout': () => command(t('Run Gate'), 'handoff.runGate'),
  accept: () => commandWithArgument(t('Accept as It Is'), 'handoff.accept'),
  'baseline lock': () => command(t('Lock Instruction Baseline'), 'handoff.lockBaseline'),
  'baseline lock --gate': () => command(t('Lock Instruction Baseline'), 'handoff.lockBaseline'),
  check: () => command(t('Check for Problems'), 'handoff.check'),
  'check --fix': () => command(t('Repair What Can Be Repaired'), 'handoff.repair'),
  import: () => command(t('Import Earlier Versions from Git…'), 'handoff.importPast'),
  'inbox list --all': () => view('inbox'),
  'inbox restore': () => command(t('Restore to Inbox'), 'handoff.restoreHandoff'),
  init: () => command(t('Start the Ledger'), 'handoff.init'),
  'init --dir': () => command(t('Use Another Folder…'), 'handoff.initElsewhere'),
  'init --handoff': () => adoption('handoff'),
  'init --lessons': () => adoption('lessons'),
  'init --tracks': () => command(t('Give Each Branch Its Own Ledger'), 'handoff.useTracks'),
  'lessons list': () => view('knowledge'),
  log: () => view('archive'),
  messages: () => view('agents'),
  'overwritten list': () => view('archive'),
  recover: () => commandWithArgument(t('Recover the Intact Copy'), 'handoff.recover'),
  restore: () => commandWithArgument(t('Restore Archived State…'), 'handoff.restoreEntry'),
  'sessions list': () => view('agents'),
  setup: () => command(t('Set Up an Agent…'), 'handoff.setUpAgent'),
  share: () => command(t('Share the Private Ledger…'), 'handoff.share'),
  'share --dir': () => ({ title: t('Use Another Folder…') }),
  split: () => command(t('Split Archive…'), 'handoff.splitArchive'),
  'status --all': () => command(t('Open Board'), 'handoff.openBoard'),
  'team claim': () => command(t('Claim Team Task…'), 'handoff.claimTask'),
  'team gate': () => command(t('Run Gate'), 'handoff.runGate'),
  'team gate --command': () => command(t('Set Gate Command…'), 'handoff.setGateCommand'),
  'team reopen': () => command(t('Reopen Team Task'), 'handoff.reopenTask'),
  'team start': () => command(t('Start a Team'), 'handoff.startTeam'),
  'team waves': () => view('agents'),
  'tracks --all': () => view('current'),
  'tracks finish --move': () =>
    commandWithArgument(t('Move Open Items Here and Finish'), 'handoff.moveTrackItems'),
  'update --from': () => command(t('Open HANDOFF.md'), 'handoff.openHandoff'),
};

/** `titles` renames the buttons of steps, where a command has better words for them. */
export function editorVoice(titles: Partial<Record<StepName, string>> = {}): Voice {
  return {
    translate: translatorFor(vscode.env.language),
    nameStep: ({ step }) => `“${titles[step] ?? BUTTONS[step]().title}”`,
  };
}

/** The steps of a finding's remedy, as quick fixes. */
export const remedyCommands = (remedy: Phrase | undefined, project: Project): vscode.Command[] =>
  stepsIn(remedy).flatMap(({ step, argument }) => BUTTONS[step]().command?.(project, argument) ?? []);

/** The buttons for the steps that a remedy names. */
export function remedyButtons(
  remedy: Phrase | undefined,
  project: Project | undefined,
  offers: Offers = {},
  titles: Partial<Record<StepName, string>> = {},
): Actions {
  const buttons = stepsIn(remedy).flatMap(({ step, argument }) => {
    const { title, command } = BUTTONS[step]();
    const bound = project && command?.(project, argument);
    const action = offers[step] ?? (bound && ((): unknown => runCommand(bound)));
    return action ? [[titles[step] ?? title, action] as const] : [];
  });
  return Object.fromEntries(buttons);
}
