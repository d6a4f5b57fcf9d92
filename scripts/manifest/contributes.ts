// Builds package.json's `contributes` from the features' manifests.
import { createHash } from 'node:crypto';
import { CONFIG_FILE } from '../../src/core/base/config';
import type { Manifest } from '../../src/extension/platform/contributions';
import { declareViews, declareWelcome } from './views';

const BRAND = 'Handoff';
const UNTRANSLATED = [BRAND, 'Session Handoff'];
const TEXT_FIELDS = /^(title|name|label|contents|altText|description|markdownDescription|enumDescriptions)$/;

function grouped<Item>(pairs: (readonly [string, Item])[]) {
  const groups: Record<string, Item[]> = {};
  for (const [key, item] of pairs) (groups[key] ??= []).push(item);
  return groups;
}

function inEnglish(manifests: Manifest[]) {
  const commands = manifests.flatMap((manifest) => Object.entries(manifest.commands ?? {}));
  const menuItems = commands.flatMap(([command, { palette, menus = [] }]) =>
    [...menus, ...(palette === undefined ? [] : [{ menu: 'commandPalette', when: String(palette) }])].map(
      ({ menu, ...item }) => [menu, { command, ...item }] as const,
    ),
  );
  const others = manifests
    .flatMap(({ other = {} }) => Object.entries(other))
    .flatMap(([point, items]) => items.map((item) => [point, item] as const));
  return {
    viewsContainers: { activitybar: [{ id: 'handoff', title: BRAND, icon: 'media/handoff.svg' }] },
    views: { handoff: declareViews() },
    viewsWelcome: declareWelcome(manifests),
    commands: commands.map(([command, { title, icon, writes }]) => ({
      command,
      title,
      category: BRAND,
      icon: icon && `$(${icon})`,
      enablement: writes ? 'isWorkspaceTrusted' : undefined,
    })),
    menus: grouped(menuItems),
    keybindings: commands.flatMap(([command, { keybinding }]) =>
      keybinding ? { command, ...keybinding } : [],
    ),
    configuration: {
      title: BRAND,
      properties: Object.assign({}, ...manifests.map(({ settings }) => settings)),
    },
    jsonValidation: [{ fileMatch: `**/${CONFIG_FILE}`, url: './dist/config.schema.json' }],
    ...grouped(others),
  };
}

/** Readable, and the same for as long as the text is. */
function keyOf(text: string) {
  const words = text.toLowerCase().match(/[a-z\d]+/g) ?? [];
  return [...words.slice(0, 4), createHash('sha256').update(text).digest('hex').slice(0, 4)].join('.');
}

/** `contributes` with a `%key%` for each text, and the English text of each key. */
export function buildContributes(manifests: Manifest[]) {
  const texts: Record<string, string> = {};
  const toKey = (text: unknown) => {
    if (Array.isArray(text)) return text.map(toKey);
    if (typeof text !== 'string' || UNTRANSLATED.includes(text)) return text;
    texts[keyOf(text)] = text;
    return `%${keyOf(text)}%`;
  };
  const json = JSON.stringify(inEnglish(manifests), (field, value) =>
    TEXT_FIELDS.test(field) ? toKey(value) : value,
  );
  return { contributes: JSON.parse(json), texts };
}
