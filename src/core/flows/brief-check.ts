import type { Context } from '../base/context';
import { told, type Finding, type Told } from '../base/finding';
import { say } from '../base/phrase';
import { scanBody } from '../handoff/briefs/body';
import { missingSections } from '../handoff/briefs/completeness';
import { parseDraft, type ParsedDraft } from '../handoff/briefs/parse';
import { measure, type Size } from '../handoff/briefs/size';
import { TEMPLATES, type Kind } from '../handoff/briefs/templates';
import { keyPathsIn, type KeyPath } from '../handoff/key-paths';
import { findSecrets } from '../secrets/secrets';
import { MEGABYTE, tooLarge } from '../store/read';
import { locateKeyPath } from './gone-paths';

export const MAX_BRIEF_BYTES = 2 * MEGABYTE;

export interface BriefReport extends Size {
  kind: Kind;
  /** The English headings of the sections that are absent or not filled. */
  missing: string[];
  maxLines: number | null;
  missingFiles: string[];
  /** `section` counts the sections in the text from 0; -1 is what precedes them. */
  secrets: { line: number; kind: string; section: number }[];
  /** They have no path, since the text may come from anywhere. */
  findings: Omit<Finding, 'path'>[];
}

export function refuseOversized(text: string): void {
  if (Buffer.byteLength(text) > MAX_BRIEF_BYTES)
    throw tooLarge(say('the-brief-text', 'The brief'), MAX_BRIEF_BYTES);
}

function absentFiles(context: Context, { draft, lines }: ParsedDraft): KeyPath[] {
  // `~` may be another user's home, and looking at a network path would contact its host.
  const isLocal = ({ path }: KeyPath): boolean => !/^(?:~|\/\/)/.test(path);
  return draft.sections.flatMap(({ id, body, written }, index) => {
    if (id !== 'files' || !written) return [];
    const firstLine = (lines[index] ?? 1) + (written.heading + written.before).split('\n').length - 1;
    return keyPathsIn(scanBody(body))
      .filter((listed) => isLocal(listed) && !locateKeyPath(context, listed.path))
      .map(({ path, line }) => ({ path, line: firstLine + line - 1 }));
  });
}

/** A missing section and too many lines are errors. A likely secret and a key file that does not exist are warnings. */
export function checkBrief(context: Context, text: string, kind?: Kind): BriefReport {
  refuseOversized(text);
  const parsed = parseDraft(text, kind);
  const { draft, lines } = parsed;
  const { maxLines = null } = TEMPLATES[draft.kind];
  const size = measure(text);
  const [missing, files] = [missingSections(draft), absentFiles(context, parsed)];
  const secrets = findSecrets(text).map((secret) => ({
    ...secret,
    section: lines.findLastIndex((start) => start !== undefined && start <= secret.line),
  }));

  const findings: BriefReport['findings'] = [];
  const report = (severity: Finding['severity'], code: string, line: number, said: Told): void => {
    findings.push({ severity, code, line, ...said });
  };
  for (const { id, heading, needs } of missing) {
    const line = lines[draft.sections.findIndex((section) => section.id === id)];
    const name = draft.language === 'en' ? heading.en : `${heading[draft.language]} (${heading.en})`;
    const advice =
      needs === 'answer' ? say('write-none', 'Write "None" if there is nothing to say.') : undefined;
    report(
      'error',
      'brief-missing-section',
      line ?? 1,
      told(
        line
          ? say('section-empty', '"{name}" is not filled in.', { name })
          : say('section-missing', '"{name}" is missing.', { name }),
        advice,
      ),
    );
  }
  if (maxLines !== null && size.lines > maxLines) {
    report(
      'error',
      'brief-too-long',
      maxLines + 1,
      told(
        say('brief-too-long', 'It has {lines} lines; the limit is {maxLines}.', {
          lines: size.lines,
          maxLines,
        }),
      ),
    );
  }
  for (const { path, line } of files)
    report(
      'warning',
      'brief-missing-file',
      line,
      told(say('brief-missing-file', '{path} does not exist.', { path })),
    );
  for (const { kind, line } of secrets)
    report('warning', 'brief-secret', line, told(say('brief-secret', 'Likely secret: {kind}.', { kind })));
  return {
    kind: draft.kind,
    missing: missing.map(({ heading }) => heading.en),
    ...size,
    maxLines,
    missingFiles: files.map(({ path }) => path),
    secrets,
    findings,
  };
}
