/**
 * Both scripts look for their files and their Node first. Without them a hook ends quietly, so that the session goes
 * on. Neither takes a program from the current folder, which is a project and may be anyone's.
 */
import { win32 } from 'node:path';
import { sha256 } from '../../core/base/digest';

export interface LauncherTarget {
  version: string;
  /** Node, or an editor's executable, which ELECTRON_RUN_AS_NODE turns into Node. */
  node: string;
  /** The folder of the bundles, relative to the launcher's parent folder. */
  copy: string;
  /** What that folder holds. */
  files: string[];
}

const TITLE = 'Session Handoff launcher';
const REMEDY = 'Run set-up again, from the editor or from the installed command line.';
const NO_COPY = `handoff: The launcher's copy of the product is missing or incomplete. ${REMEDY}`;
const NO_NODE = `handoff: The launcher finds no Node. ${REMEDY}`;

/** Other versions read these parts too, so they keep their form. The first release listed no files. */
export function readShellScript(script: string): Partial<LauncherTarget> {
  return {
    version: new RegExp(`${TITLE} (\\S+)`).exec(script)?.[1],
    node: /^node='((?:[^']|'\\'')*)'$/m.exec(script)?.[1]?.replaceAll("'\\''", "'"),
    copy: /\$bin\/\.\.\/([^/\s]+\/[^/\s]+)/.exec(script)?.[1],
    files: /^files='(.*)'$/m.exec(script)?.[1]?.split(' '),
  };
}

/** Starts no program but Node: it runs before each of an agent's tool calls. */
export function shellScript({ version, node, copy, files }: LauncherTarget): string {
  return `#!/bin/sh
# ${TITLE} ${version} (set-up writes this file)
node='${node.replaceAll("'", "'\\''")}'
files='${files.join(' ')}'
bundle=cli
if [ "$1" = hook ]; then bundle=hook; shift; fi
give_up() {
  [ $bundle != hook ] || exit 0
  echo "$1" >&2
  exit 1
}
find_program() {
  folders=$2:
  while [ -n "$folders" ]; do
    program=\${folders%%:*}/$1
    case $folders in /*) [ -f "$program" ] && [ -x "$program" ] && return ;; esac
    folders=\${folders#*:}
  done
  return 1
}
self=$0
if [ -L "$self" ] && find_program readlink "$PATH:/usr/bin:/bin"; then self=$("$program" -f "$self"); fi
case $self in */*) bin=\${self%/*} ;; *) bin=. ;; esac
copy=$bin/../${copy}
for file in $files; do [ -f "$copy/$file" ] || give_up "${NO_COPY}"; done
if [ ! -f "$node" ] || [ ! -x "$node" ]; then
  find_program node "$PATH" || give_up "${NO_NODE}"
  node=$program
fi
ELECTRON_RUN_AS_NODE=1 exec "$node" "$copy/$bundle.js" "$@"
`;
}

export function batchScript({ version, node, copy, files }: LauncherTarget): string {
  const names = files.map((file) => win32.normalize(file)).join(' ');
  const lines = [
    '@echo off',
    `rem ${TITLE} ${version} (set-up writes this file)`,
    'setlocal DisableDelayedExpansion',
    // A variable of this name would hide the exit code.
    'set ERRORLEVEL=',
    `for %%G in ("%~dp0..\\${win32.normalize(copy)}") do set "HANDOFF_COPY=%%~fG"`,
    `set "HANDOFF_TROUBLE=${NO_COPY}"`,
    `for %%G in (${names}) do if not exist "%HANDOFF_COPY%\\%%G" goto trouble`,
    ...setNode(node),
    'if exist "%HANDOFF_NODE%" goto run',
    `set "HANDOFF_TROUBLE=${NO_NODE}"`,
    'if not defined PATH goto trouble',
    'set HANDOFF_NODE=',
    'set "HANDOFF_PATH=%PATH:"=%"',
    // A folder is absolute if it equals its own full path.
    'for %%G in ("%HANDOFF_PATH:;=" "%") do if not defined HANDOFF_NODE if /i "%%~G"=="%%~fG" if not "%%~G"=="" if exist "%%~G\\node.exe" set "HANDOFF_NODE=%%~G\\node.exe"',
    'if not defined HANDOFF_NODE goto trouble',
    ':run',
    'set ELECTRON_RUN_AS_NODE=1',
    'if "%~1"=="hook" goto hook',
    // cmd would read on where it left off, in a file that an update may have replaced. Every version has this label.
    '"%HANDOFF_NODE%" "%HANDOFF_COPY%\\cli.js" %* & goto end',
    ':end',
    'exit /b %ERRORLEVEL%',
    ':hook',
    '"%HANDOFF_NODE%" "%HANDOFF_COPY%\\hook.js" %2 %3 %4 & exit /b 0',
    ':trouble',
    'if "%~1"=="hook" exit /b 0',
    'echo %HANDOFF_TROUBLE%>&2',
    'exit /b 1',
  ];
  return `${lines.join('\r\n')}\r\n`;
}

/**
 * cmd reads a batch file in the console's code page, which other programs share and a launcher must not change. But it
 * reads the names of files as Unicode. So each name in Node's path that is not ASCII is kept as the name of an empty
 * file, alone in a folder of the copy.
 */
export function nameFiles(node: string): string[] {
  return partsOf(node).flatMap((name) => (isAscii(name) ? [] : `${nameFolder(name)}/${name}`));
}

const partsOf = (path: string): string[] => path.split(/[\\/]/);
const isAscii = (text: string): boolean => !/[^ -~]/.test(text);
const nameFolder = (name: string): string => `names/${sha256(name).slice(0, 8)}`;

function setNode(node: string): string[] {
  const lines: string[] = [];
  const parts = partsOf(node).map((name, index) => {
    if (isAscii(name)) return name.replaceAll('%', '%%');
    const place = `%HANDOFF_COPY%\\${win32.normalize(nameFolder(name))}`;
    lines.push(`for /r "${place}" %%G in (*) do set "HANDOFF_NAME${index}=%%~nxG"`);
    return `%HANDOFF_NAME${index}%`;
  });
  return [...lines, `set "HANDOFF_NODE=${parts.join('\\')}"`];
}
