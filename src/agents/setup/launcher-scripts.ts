export interface LauncherTarget {
  version: string;
  /** Node, or an editor's executable, which ELECTRON_RUN_AS_NODE turns into Node. */
  node: string;
  /** The folder of the bundles, relative to the launcher's parent folder. */
  copy: string;
}

const TITLE = 'Session Handoff launcher';

export function versionOfScript(script: string): string | undefined {
  return new RegExp(`${TITLE} (\\S+)`).exec(script)?.[1];
}

/** Starts no program but Node: it runs before each of an agent's tool calls. */
export function shellScript({ version, node, copy }: LauncherTarget): string {
  return `#!/bin/sh
# ${TITLE} ${version} (set-up writes this file)
self=$0
[ ! -L "$self" ] || self=$(readlink -f "$self")
case $self in */*) bin=\${self%/*} ;; *) bin=. ;; esac
node='${node.replaceAll("'", "'\\''")}'
[ -x "$node" ] || node=node
bundle=cli
if [ "$1" = hook ]; then bundle=hook; shift; fi
ELECTRON_RUN_AS_NODE=1 exec "$node" "$bin/../${copy}/$bundle.js" "$@"
`;
}

/** cmd reads a batch file in the console's code page, so a path that is not ASCII needs a switch to UTF-8. */
export function batchScript({ version, node, copy }: LauncherTarget): string {
  const lines = [
    '@echo off',
    `rem ${TITLE} ${version} (set-up writes this file)`,
    'setlocal',
    ...(/[^ -~]/.test(node) ? ['chcp 65001 >nul <nul'] : []),
    'set ELECTRON_RUN_AS_NODE=1',
    `set "HANDOFF_NODE=${node.replaceAll('%', '%%')}"`,
    'if not exist "%HANDOFF_NODE%" set HANDOFF_NODE=node',
    `if "%~1"=="hook" goto hook`,
    `"%HANDOFF_NODE%" "%~dp0../${copy}/cli.js" %*`,
    'exit /b',
    ':hook',
    `"%HANDOFF_NODE%" "%~dp0../${copy}/hook.js" %2 %3`,
  ];
  return `${lines.join('\r\n')}\r\n`;
}
