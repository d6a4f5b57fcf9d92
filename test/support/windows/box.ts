import assert from 'node:assert/strict';
import { copyFileSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CLI, Sandbox } from '../sandbox';
import { inWine, PROGRAMS, windowsPath, type Job } from './wine';

export const SYSTEM = 'C:\\windows\\system32';
export const NODE = windowsPath(PROGRAMS.node);

/** A sandbox whose programs run in Wine. Its home and its project have spaces and CJK in their names. */
export class WindowsBox extends Sandbox {
  constructor(files = {}, { home = "홍 길동's home", project = '我的 项目' } = {}) {
    super(files, project);
    this.home = this.env.HOME = this.env.USERPROFILE = join(this.base, home);
    mkdirSync(this.home, { recursive: true });
  }

  get launcher() {
    return windowsPath(join(this.home, '.session-handoff/bin/handoff.cmd'));
  }

  /** Neither Node nor git is on its PATH. */
  job(program: string, args: string[], { env = {}, ...options }: Partial<Job> = {}): Job {
    const base = {
      PATH: SYSTEM,
      PATHEXT: '.COM;.EXE;.BAT;.CMD',
      SystemRoot: 'C:\\windows',
      ComSpec: `${SYSTEM}\\cmd.exe`,
      USERPROFILE: windowsPath(this.home),
      TEMP: windowsPath(this.base),
      POWERSHELL_TELEMETRY_OPTOUT: '1',
      POWERSHELL_UPDATECHECK: 'Off',
    };
    return { program, args, cwd: windowsPath(this.root), env: { ...base, ...env }, input: '', ...options };
  }

  run(program: string, args: string[], options: Partial<Job> = {}) {
    return inWine([this.job(program, args, options)])[0];
  }

  /** The built CLI, in Windows Node. It must succeed. */
  windowsCli(args: string[], node = NODE) {
    const { status, stdout, stderr } = this.run(node, [windowsPath(CLI), ...args]);
    assert.equal(status, 0, stderr + stdout);
    return stdout;
  }

  /** As typed in cmd: `words` follow the launcher's path. */
  launcherJob(words: string, options: Partial<Job> = {}) {
    const args = ['/d', '/s', '/c', `""${this.launcher}" ${words}"`];
    return this.job(`${SYSTEM}\\cmd.exe`, args, { ...options, windowsVerbatimArguments: true });
  }

  launch(words: string, options: Partial<Job> = {}) {
    return inWine([this.launcherJob(words, options)])[0];
  }

  /** Puts a copy of Windows Node at `path`. */
  copyNode(path: string) {
    mkdirSync(dirname(path), { recursive: true });
    copyFileSync(PROGRAMS.node, path);
    return windowsPath(path);
  }
}
