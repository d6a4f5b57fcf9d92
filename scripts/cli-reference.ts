// `npx tsx scripts/cli-reference.ts` rewrites the generated tables of docs/cli.md from the operations and settings.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { SETTINGS } from '../src/core/base/config';
import { operations } from '../src/operations';
import { describeFields } from '../src/operations/fields';
import type { Operation } from '../src/operations/operation';

export const PAGE = join(__dirname, '../docs/cli.md');

function usage({ name, input, cli }: Operation) {
  const { positional = [], files = {} } = cli || {};
  const words = describeFields(input)
    .toSorted((a, b) => Number(positional.includes(b.name)) - Number(positional.includes(a.name)))
    .map(({ name: field, type, choices, required, isRepeated }) => {
      const shown = (files[field] ?? field).replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
      const value = files[field]
        ? ' FILE'
        : choices
          ? ` ${choices.join('|')}`
          : ({ boolean: '', number: ' N', array: isRepeated ? ' TEXT' : ' A,B' }[type] ?? ' TEXT');
      const word = positional.includes(field) ? shown.toUpperCase() : `--${shown}${value}`;
      return required ? word : `[${word}]${isRepeated ? '…' : ''}`;
    });
  return [name, ...words].join(' ');
}

const SECTIONS = {
  commands: () =>
    operations.filter(({ cli }) => cli !== false).map((each) => `- \`${usage(each)}\`  \n  ${each.summary}`),
  settings: () => [
    '| Setting | Default | Meaning |\n|---|---|---|',
    ...Object.entries(SETTINGS).map(
      ([key, setting]) => `| \`${key}\` | \`${JSON.stringify(setting.default)}\` | ${setting.description} |`,
    ),
  ],
};

export async function currentPage() {
  const page = readFileSync(PAGE, 'utf8').replace(
    /(<!-- generated: (\w+) -->)[^]*?(<!-- end -->)/g,
    (_, start, name, end) => `${start}\n\n${SECTIONS[name]().join('\n')}\n\n${end}`,
  );
  return format(page, { ...(await resolveConfig(PAGE)), filepath: PAGE });
}

if (require.main === module) void currentPage().then((page) => writeFileSync(PAGE, page));
