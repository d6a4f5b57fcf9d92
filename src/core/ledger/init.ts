import { basename, resolve } from 'node:path';
import { type Config, type Language } from '../base/config';
import { configName, notesRoot, type Context } from '../base/context';
import { HandoffError } from '../base/errors';
import { displayPath } from '../base/paths';
import { say } from '../base/phrase';
import { setHeaderFields } from '../handoff/header';
import { skeleton } from '../handoff/template';
import { confine } from '../store/confine';
import { exists } from '../store/read';
import { saveConfig } from '../store/save-config';
import { ensureFiles, ensureGitAttributes, openForWriting } from './append';
import { closeUnderLock } from './close';
import { localTimestamp } from '../base/time';
import { ignoreInFormatters } from './formatters';
import { foundHandoffs, withFoundWork } from './found';
import { withLedgerLock } from './layout';
import { readLedger } from './ledger';

export interface InitRequest {
  language?: Language;
  /** The ledger's folder, relative to where the caller stands. */
  folder?: string;
  /** Other settings to save. */
  settings?: Partial<Config>;
  /** What a new HANDOFF.md says under its goal. */
  goal?: string;
}

export interface Started {
  /** Of HANDOFF.md. */
  path: string;
  /** The skeleton's entry; null when an existing HANDOFF.md was adopted. */
  anchor: string | null;
  /** A handoff that lies elsewhere, and was left as it is. */
  found: string | null;
  created: string[];
  /** The settings and ignore files that were written. */
  changed: string[];
}

const FIRST_TITLES: Record<Language, string> = {
  en: 'Ledger started',
  zh: '建立交接账本',
  ko: '인수인계 기록 시작',
};

/** Starts the ledger, or completes it. Safe to repeat; an existing HANDOFF.md is adopted as it is. */
export async function initLedger(
  current: Context,
  { language, folder, settings, goal }: InitRequest = {},
): Promise<Started> {
  const { root } = current;
  const changes = {
    ...settings,
    ...(language && language !== current.config.language && { language }),
    ...(folder !== undefined && movedTo(current, folder)),
  };
  const context = { ...current, config: { ...current.config, ...changes } };

  return withLedgerLock(context, async (layout) => {
    const opened = openForWriting(context, layout);
    const created = [layout.handoff, layout.archive, layout.index].filter((path) => !exists(path));
    if (Object.keys(changes).length > 0) await saveConfig(notesRoot(context), changes);
    ensureGitAttributes(context, layout);
    ensureFiles(opened);

    const [found = null] = foundHandoffs(context);
    let anchor: string | null = null;
    if (!exists(layout.handoff)) {
      const { language: chosen } = context.config;
      const empty = skeleton(context.place?.track.name ?? basename(root), chosen, goal);
      const text = setHeaderFields(withFoundWork(context, empty), {
        updated_at: localTimestamp(context.now()),
      });
      ({ anchor } = await closeUnderLock(context, layout, {
        text,
        title: FIRST_TITLES[chosen],
        keywords: ['init'],
      }));
    }
    return {
      path: displayPath(root, layout.handoff),
      anchor,
      found,
      created: created.map((path) => displayPath(root, path)),
      changed: [
        ...(Object.keys(changes).length > 0 ? [configName(context)] : []),
        ...ignoreInFormatters(context),
      ],
    };
  });
}

function movedTo(context: Context, folder: string): { ledgerDir?: string } {
  const ledgerDir = displayPath(context.root, confine(context.root, resolve(context.cwd, folder)));
  const { layout, entries } = readLedger({ ...context, place: undefined });
  if (resolve(context.root, ledgerDir) === layout.folder) return {};
  if (entries.length > 0) {
    throw new HandoffError(
      'refused',
      say('ledger-elsewhere', 'This project already has a ledger with entries in {folder}.', {
        folder: layout.folder,
      }),
      say('move-ledger-first', 'To move it, move its files to {ledgerDir} first, then run this again.', {
        ledgerDir,
      }),
    );
  }
  return { ledgerDir };
}
