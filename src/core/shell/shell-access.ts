/** Which files a line of Bash, PowerShell or cmd plainly writes, and which Markdown files it reads. */
import type { FileAccess } from './file-access';
import type * as Reader from './line-accesses';
import { EDITS_IN_PLACE, HARMLESS, programNamed } from './programs';

/** Anything after this much is a document in a command, not a command. */
const MAX_LENGTH = 200_000;

export function shellAccesses(commandLine: string, cwd: string): FileAccess[] {
  const line = commandLine.slice(0, MAX_LENGTH).replaceAll('\r\n', '\n');
  if (!mayTouchFiles(line)) return [];
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- most runs never need it, and callers cannot wait
  return (require('./line-accesses') as typeof Reader).lineAccesses(line, cwd);
}

/** Spares most lines the loading of the parser. Only a read of Markdown matters to anyone. */
function mayTouchFiles(line: string): boolean {
  if (/\.md|>(?!&\d|\s?\/dev\/null)/i.test(line)) return true;
  return line.split(/[^\w.-]+/).some((word) => {
    const role = programNamed(word)?.role ?? 'look';
    if (role === 'print' || role === 'printPart') return line.includes('*');
    if (role === 'edit') return EDITS_IN_PLACE.test(line);
    // What another shell would run is among these words too.
    return !HARMLESS.includes(role) && role !== 'bash' && role !== 'cmd' && role !== 'powershell';
  });
}
