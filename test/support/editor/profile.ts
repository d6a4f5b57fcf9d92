// An editor's scratch surroundings: home, project, user data and extensions.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { resolveCliArgsFromVSCodeExecutablePath } from '@vscode/test-electron';
import { REPO, Sandbox } from '../sandbox';
import { codeServerCommand, isCodeServer } from './locate';
import { standInFolder } from './stand-in';

const { name, version } = JSON.parse(readFileSync(join(REPO, 'package.json'), 'utf8'));
export const VSIX = join(REPO, `${name}-${version}.vsix`);

const QUIET_SETTINGS = {
  'workbench.startupEditor': 'none',
  'workbench.welcomePage.walkthroughs.openOnInstall': false,
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.tips.enabled': false,
  'workbench.reduceMotion': 'on',
  // A tree that ends a redraw can take the focus from a picker that has just opened.
  'workbench.quickOpen.closeOnFocusLost': false,
  'window.autoDetectColorScheme': false,
  'window.dialogStyle': 'custom',
  'chat.disableAIFeatures': true,
  'editor.minimap.enabled': false,
  'extensions.ignoreRecommendations': true,
  'files.autoSave': 'off',
  'files.simpleDialog.enable': true,
  'git.enabled': false,
  'remote.autoForwardPorts': false,
  'security.workspace.trust.startupPrompt': 'never',
  'telemetry.telemetryLevel': 'off',
  'update.mode': 'none',
};

export class Profile {
  private settings = {};

  constructor(
    readonly editor: string,
    readonly sandbox = new Sandbox(),
  ) {
    mkdirSync(this.path('tmp'));
    this.configure(QUIET_SETTINGS);
  }

  path(name: string) {
    return join(this.sandbox.base, name);
  }

  get env(): Record<string, string> {
    const { DISPLAY, XAUTHORITY } = process.env;
    const display = DISPLAY && { DISPLAY, ...(XAUTHORITY && { XAUTHORITY }) };
    const tmp = this.path('tmp');
    return {
      ...this.sandbox.env,
      ...display,
      PATH: [standInFolder(this.sandbox), this.sandbox.env.PATH].join(delimiter),
      // Or the editor takes its PATH from a login shell, which reads the machine's own profile.
      VSCODE_CLI: '1',
      TMPDIR: tmp,
      TEMP: tmp,
      EXTENSIONS_GALLERY: '{}',
    };
  }

  get arguments() {
    return ['--user-data-dir', this.path('data'), '--extensions-dir', this.path('extensions')];
  }

  /** Changes user settings, before the editor starts. */
  configure(settings: object) {
    this.settings = { ...this.settings, ...settings };
    this.sandbox.write(this.path('data/User/settings.json'), JSON.stringify(this.settings));
  }

  install(vsix = VSIX) {
    const [program, ...args] = isCodeServer(this.editor)
      ? codeServerCommand(this.editor)
      : resolveCliArgsFromVSCodeExecutablePath(this.editor, { reuseMachineInstall: true });
    // On Windows the editor's command line is a batch file, which only a shell runs.
    const shell = process.platform === 'win32';
    const quote = (word: string) => (shell ? `"${word}"` : word);
    const words = [...args, ...this.arguments, '--install-extension', vsix].map(quote);
    execFileSync(quote(program), words, { env: this.env, shell, stdio: 'pipe' });
  }
}
