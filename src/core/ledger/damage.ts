/** What has happened to history that should never change. */
import { sha256 } from '../base/digest';
import { told, type Told } from '../base/finding';
import { listed, say } from '../base/phrase';
import { formatId } from './anchor';
import { digestOf, integrityOf, sealOf } from './entry';
import { volumeDigest } from './freeze';
import { addressOf, pairRows, type Ledger } from './ledger';
import type { Entry, Volume } from './volume';

export interface Damage {
  code:
    | 'entry-edited'
    | 'entry-torn'
    | 'entry-missing'
    | 'volume-changed'
    | 'volume-missing'
    | 'duplicate-id'
    | 'stray-text';
  severity: 'error' | 'warning';
  /** An anchor or a volume's name. */
  subject: string;
  /** Absolute. */
  path: string;
  line: number;
  said: Told;
  /** Changes when the damage does, so that accepting one state does not hide the next. */
  fingerprint: string;
}

export function findDamage(ledger: Ledger): Damage[] {
  const volumes = [...ledger.frozen, ...(ledger.active ? [ledger.active] : [])];
  return [
    ...damagedEntries(ledger),
    ...missingEntries(ledger),
    ...damagedVolumes(ledger),
    ...volumes.flatMap(strayText),
  ];
}

function damagedEntries({ entries, byNumber, index }: Ledger): Damage[] {
  const rows = pairRows(entries, index.rows);
  const retries = retriesOf(entries);
  return entries.flatMap((entry) => {
    const namesakes = byNumber.get(entry.number) ?? [];
    const found: Damage[] = [];
    const report = (
      code: Damage['code'],
      severity: Damage['severity'],
      tell: (subject: string) => Told,
    ): void => {
      const subject = addressOf(entry, namesakes);
      const line = entry.volume.lineAt(entry.start);
      found.push({
        code,
        severity,
        subject,
        path: entry.volume.path,
        line,
        said: tell(subject),
        fingerprint: digestOf(entry),
      });
    };
    const integrity = integrityOf(entry);
    if (integrity === 'edited')
      report('entry-edited', 'error', (subject) =>
        told(
          say('entry-edited', '{subject} no longer matches its seal: it was edited after it was archived.', {
            subject,
          }),
        ),
      );
    if (integrity === 'torn') {
      const whole = rows.has(entry) ? undefined : retries.get(entry);
      if (whole)
        report('entry-torn', 'warning', (subject) =>
          told(
            say(
              'entry-torn-retried',
              '{subject} is torn: its close was cut short. Nothing was lost; the next close archived {retry}.',
              { subject, retry: whole.id },
            ),
          ),
        );
      else
        report('entry-torn', 'error', (subject) =>
          told(say('entry-torn', '{subject} is torn: it ends before its closing comment.', { subject })),
        );
    }
    if (namesakes.length > 1 && namesakes[0] !== entry) {
      const others = namesakes
        .slice(0, 5)
        .filter((other) => other !== entry)
        .map((other) => addressOf(other, namesakes));
      report('duplicate-id', 'warning', (subject) =>
        told(
          say('duplicate-id', '{subject} shares its id with {others}.', { subject, others: listed(others) }),
          say('use-longer-anchors', 'Both are kept; use these longer anchors.'),
        ),
      );
    }
    return found;
  });
}

/** A close that tears leaves HANDOFF.md alone, so the entry after it holds the same text or a later one, or tore too. */
function retriesOf(entries: readonly Entry[]): Map<Entry, Entry | undefined> {
  const retries = new Map<Entry, Entry | undefined>();
  for (let at = entries.length - 2; at >= 0; at--) {
    const [torn, next] = [entries[at], entries[at + 1]];
    if (torn?.kind !== 'torn' || !next) continue;
    const wasMarked = torn.end > torn.bodyEnd;
    if (wasMarked || sealOf(next)?.sha256 === sealOf(torn)?.sha256)
      retries.set(torn, integrityOf(next) === 'intact' ? next : retries.get(next));
  }
  return retries;
}

function missingEntries({ entries, byNumber, index, layout, frozen }: Ledger): Damage[] {
  const paired = new Set(pairRows(entries, index.rows).values());
  // A missing volume is one finding, not one for each of its entries.
  const lostRanges = index.listings
    .filter(({ name }) => !frozen.some((volume) => volume.name === name))
    .map(({ line }) => /H-(\d+)[~～]H-(\d+)/.exec(index.lines[line - 1] ?? '') ?? []);
  const seen = new Set<string>();
  return index.rows.flatMap((row): Damage[] => {
    const isRepeat = seen.has(row.raw.trim());
    seen.add(row.raw.trim());
    const isInLostVolume = lostRanges.some(
      ([, first, last]) => Number(first) <= row.number && row.number <= Number(last),
    );
    if (paired.has(row) || isRepeat || isInLostVolume) return [];
    const subject = formatId(row.number);
    const said = byNumber.has(row.number)
      ? told(say('more-rows-than-entries', '{subject} has more rows than entries.', { subject }))
      : told(say('entry-missing', '{subject} has a row, but no entry in the archive.', { subject }));
    return [
      {
        code: 'entry-missing',
        severity: 'error',
        subject,
        path: layout.index,
        line: row.line,
        said,
        fingerprint: sha256(subject),
      },
    ];
  });
}

function damagedVolumes({ index, frozen, layout }: Ledger): Damage[] {
  const listings = new Map(
    index.listings
      .toSorted((a, b) => Number(Boolean(a.digest)) - Number(Boolean(b.digest)))
      .map((each) => [each.name, each]),
  );
  return [...listings.values()].flatMap(({ name, line, digest }): Damage[] => {
    const volume = frozen.find((each) => each.name === name);
    // Without a digest the name may be a mere example in someone's notes; its rows then speak for themselves.
    if (!digest) return [];
    const common = { severity: 'error', subject: name } as const;
    if (!volume) {
      return [
        {
          ...common,
          code: 'volume-missing',
          path: layout.index,
          line,
          said: told(say('volume-missing', 'The frozen volume {name} is missing.', { name })),
          fingerprint: digest,
        },
      ];
    }
    const fingerprint = volumeDigest(volume);
    if (fingerprint === digest) return [];
    return [
      {
        ...common,
        code: 'volume-changed',
        path: volume.path,
        line: 1,
        said: told(say('volume-changed', '{name} has changed since it was frozen.', { name })),
        fingerprint,
      },
    ];
  });
}

/** Text after a closing comment belongs to no entry, so nothing would ever show or find it. */
function strayText({ path, name, viewOf, length, entries, lineAt }: Volume): Damage[] {
  return entries.flatMap(({ end }, position): Damage[] => {
    const gap = viewOf(end, entries[position + 1]?.start ?? length);
    const at = gap.search(/[^\s*_-]/);
    if (at < 0) return [];
    const cause = gap.includes('\0')
      ? say('stray-is-utf', 'It looks like UTF-16 in a UTF-8 file.')
      : say('entry-form', 'An entry starts with a line like "## [2026-11-02T14:30+08:00] H-0042 slug".');
    const said = told(say('stray-text', 'This text belongs to no entry. {cause}', { cause }));
    return [
      {
        code: 'stray-text',
        severity: 'warning',
        subject: name,
        path,
        line: lineAt(end + at),
        said,
        fingerprint: sha256(gap.trim()),
      },
    ];
  });
}
