/** The user's own settings that keep a set-up from doing its work. */
import { join, resolve } from 'node:path';
import { told, type Finding, type Told } from '../../core/base/finding';
import { parseRecord } from '../../core/base/json';
import { displayPath } from '../../core/base/paths';
import { say, type Phrase } from '../../core/base/phrase';
import { splitLines } from '../../core/base/text';
import type { Client, HostContext } from '../../core/clients/client';
import { asRecord, type JsonRecord } from '../../core/sessions/records';
import { quietly } from '../../core/store/kept';
import { parseLoosely } from '../../core/store/loose-json';
import { readLinked } from '../../core/store/linked';
import { exists, MEGABYTE } from '../../core/store/read';

async function settingsIn(path: string): Promise<JsonRecord> {
  const text = quietly(() => readLinked(path, MEGABYTE)?.text);
  if (!text) return {};
  if (!path.endsWith('.toml')) return parseLoosely(text);
  const { parse } = await import('smol-toml');
  return quietly(() => parse(text)) ?? {};
}

export async function hooksTurnedOff(context: HostContext, { id, label, hooks }: Client): Promise<Finding[]> {
  const finding = (path: string, line: number, cause: Phrase): Finding[] => {
    return [
      {
        severity: 'warning',
        code: 'hooks-disabled',
        path,
        line,
        ...told(
          say(
            'hooks-disabled',
            '{label} runs no hooks, because {cause}. Until that changes it gets no briefing, and nothing guards the archive.',
            { label, cause },
          ),
        ),
        subject: id,
      },
    ];
  };
  const own = hooks.needsPlainJson
    ? readLinked(resolve(context.root, hooks.file), MEGABYTE)?.text.trim()
    : undefined;
  if (own && !parseRecord(own))
    return finding(
      hooks.file,
      1,
      say('not-plain-json', '{file} is not plain JSON, without comments or trailing commas', {
        file: hooks.file,
      }),
    );
  if (!hooks.offSwitch) return [];
  const { files, key, value } = hooks.offSwitch;
  for (const file of files(context).reverse()) {
    const set = key.reduce<unknown>((table, name) => asRecord(table)[name], await settingsIn(file));
    if (set === !value) break;
    if (set !== value) continue;
    const path = displayPath(context.root, file);
    const line =
      splitLines(readLinked(file)?.text ?? '').findIndex((text) => text.includes(key.at(-1) ?? '')) + 1;
    return finding(
      path,
      line || 1,
      say('setting-turns-off', '{key} is {value} in {path}', {
        key: key.join('.'),
        value: String(value),
        path,
      }),
    );
  }
  return [];
}

export function hiddenInstructions(
  { root }: HostContext,
  { label, instructions: { file, hides } }: Client,
): Told[] {
  return hides && exists(join(root, hides)) && !exists(join(root, file))
    ? [
        told(
          say('instructions-hidden', '{label} stops reading {hides} once {file} is there.', {
            label,
            hides,
            file,
          }),
          say('add-to-instructions', 'Add to {file} what it should still know.', { file }),
        ),
      ]
    : [];
}
