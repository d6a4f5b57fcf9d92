// The ways in which clients run a hook's line on Windows.
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import assert from 'node:assert/strict';
import { SYSTEM, type WindowsBox } from './box';
import { inWine, PROGRAMS, windowsPath } from './wine';

/** The default of PowerShell 5.1, which turns other characters into question marks on their way to a program. */
const AS_VERSION_5 = '$OutputEncoding = [Text.Encoding]::ASCII';

const SHELLS = {
  cmd: (line: string) => [line],
  powershell: (line: string) => [line],
  'powershell, with a suffix': (line: string) => [`${line}; if ($LASTEXITCODE -ne 0) { exit $LASTEXITCODE }`],
  'powershell, after a pipe': (line: string) => [
    line,
    `${AS_VERSION_5}; Get-Content input.json -Raw | ${line}`,
    `${AS_VERSION_5}; Get-Content input.json -Raw | & { $input | ${line} }`,
  ],
};
export type Shell = keyof typeof SHELLS;

/** One result for each form of `shell`. They start outside the project, which only the input names. */
export function runLine(box: WindowsBox, shell: Shell, line: string) {
  const input = JSON.stringify({ session_id: 'session-1', cwd: windowsPath(box.root) });
  box.write(join(box.base, 'input.json'), input);
  const commands = SHELLS[shell](line).map((command) => ({ command, proof: randomUUID() }));
  const results = inWine(
    commands.map(({ command, proof }) => {
      const options = { cwd: windowsPath(box.base), input: command.includes('input.json') ? '' : input };
      if (shell === 'cmd')
        return box.job(`${SYSTEM}\\cmd.exe`, ['/d', '/s', '/c', `echo ran>${proof}& ${command}`], options);
      const args = ['-NoProfile', '-NonInteractive', '-Command', `Set-Content ${proof} ran; ${command}`];
      return box.job(windowsPath(PROGRAMS.pwsh), args, options);
    }),
  );
  // Silence and exit code 0 are also what a shell gives that ran nothing.
  for (const [index, { command, proof }] of commands.entries())
    assert.ok(box.exists(join(box.base, proof)), `${shell} did not run ${command}\n${results[index].stderr}`);
  return results;
}
