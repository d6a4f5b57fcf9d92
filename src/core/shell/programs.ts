/** What each program does to the files that it is given. */

const ROLES = {
  print: { any: 'cat tac nl bat less more type', windows: 'get-content gc out-string out-host' },
  printPart: { any: 'head tail', windows: '' },
  look: {
    any: 'grep rg wc stat diff echo test handoff',
    windows: 'select-string sls findstr test-path write-host write-output',
  },
  list: { any: 'ls dir', windows: 'get-childitem gci' },
  name: { any: '', windows: 'get-item gi resolve-path rvpa' },
  destroy: {
    any: 'rm rmdir unlink truncate shred',
    windows: 'remove-item ri del erase rd clear-content clc',
  },
  write: { any: '', windows: 'set-content sc out-file tee-object export-csv' },
  append: { any: '', windows: 'add-content ac' },
  create: { any: '', windows: 'new-item ni' },
  tee: { any: 'tee', windows: '' },
  edit: { any: 'sed perl', windows: '' },
  copy: { any: 'cp', windows: 'copy-item copy cpi xcopy' },
  copyBetween: { any: '', windows: 'robocopy' },
  move: { any: 'mv', windows: 'move-item move mi' },
  rename: { any: '', windows: 'rename-item ren rename rni' },
  enter: { any: 'cd', windows: 'set-location sl chdir' },
  push: { any: 'pushd', windows: 'push-location' },
  pop: { any: 'popd', windows: 'pop-location' },
  bash: { any: 'sh bash zsh dash', windows: '' },
  cmd: { any: 'cmd', windows: '' },
  powershell: { any: 'powershell pwsh', windows: '' },
};

export type Role = keyof typeof ROLES;

export interface Program {
  role: Role;
  /** Only PowerShell or cmd has it. */
  isWindows: boolean;
}

export interface Call extends Partial<Program> {
  args: string[];
}

/** These do nothing to a file by themselves. */
export const HARMLESS: Role[] = ['look', 'list', 'name', 'enter', 'push', 'pop'];
export const EDITS_IN_PLACE = /(?:^|\s)-(?:[a-zE]{0,3}i|-in-place)/;

/** What may stand before the program: a variable, a wrapper, or that wrapper's duration. */
const PREFIXES =
  /^(?:\w+=|(?:sudo|command|env|exec|time|timeout|[\d.]+[smhd]?|nice|nohup|then|do|else|call)$)/;
let programs: Map<string, Program> | undefined;

/** `word` may have a folder, `.exe` and any letter case. */
export function programNamed(word: string): Program | undefined {
  if (!programs) {
    programs = new Map();
    for (const role of Object.keys(ROLES) as Role[])
      for (const [shell, names] of Object.entries(ROLES[role]))
        for (const name of names.split(' '))
          if (name) programs.set(name, { role, isWindows: shell === 'windows' });
  }
  const name = word.slice(Math.max(word.lastIndexOf('/'), word.lastIndexOf('\\')) + 1).toLowerCase();
  // That one controls services.
  return name === 'sc.exe' ? undefined : programs.get(name.replace(/^@|\.(?:exe|com)$/g, ''));
}

export function callOf(words: readonly string[]): Call {
  const rest = isAssignment(words) ? words.slice(2) : words;
  const start = rest.findIndex((word) => !PREFIXES.test(word));
  const [word = '', ...args] = start < 0 ? [] : rest.slice(start);
  // cmd needs no space before a switch.
  const [, name = word, switches] = /^(del|erase|copy|move|cmd)((?:\/\w)+)$/i.exec(word) ?? [];
  return { ...programNamed(name), args: switches ? [switches, ...args] : args };
}

/** PowerShell's `$text = command`. */
export function isAssignment(words: readonly string[]): boolean {
  return words[1] === '=' && Boolean(words[0]?.startsWith('$'));
}
