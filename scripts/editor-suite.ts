// Usage: tsx scripts/editor-suite.ts host|browser [part of a file's name]... [--grep PATTERN]
import { spawnSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { findBrowser, findEditor, isCodeServer } from '../test/support/editor/locate';
import { Profile } from '../test/support/editor/profile';
import { runInHost } from '../test/support/editor/run-in-host';
import { REPO } from '../test/support/sandbox';

const { values, positionals } = parseArgs({ allowPositionals: true, options: { grep: { type: 'string' } } });
const [suite, ...filters] = positionals;

async function runHostSuite(editor: string, files: string[]) {
  const module = join(REPO, 'test/support/editor/host-mocha.ts');
  const { lines, passes, failures } = await runInHost(new Profile(editor), module, {
    files,
    grep: values.grep,
  });
  console.log([...lines, `\n  ${passes} passing, ${failures} failing`].join('\n'));
  const counts = process.env.HANDOFF_TEST_COUNTS;
  if (counts) writeFileSync(counts, JSON.stringify({ passes, failures }));
  return failures === 0 && passes > 0;
}

async function runBrowserSuite(editor: string, files: string[]) {
  const args = [
    join(REPO, 'node_modules/mocha/bin/mocha.js'),
    ...['tsx/cjs', './test/support/isolate.cjs', './test/support/editor/browser.ts'].flatMap((file) => [
      '--require',
      file,
    ]),
    ...['--reporter', './test/support/reporter.cjs'],
    ...(values.grep ? ['--grep', values.grep] : []),
    ...files,
  ];
  // Both are found here, because the tests themselves no longer know the real home folder.
  const found = {
    HANDOFF_TEST_EDITOR: editor,
    HANDOFF_TEST_BROWSER: isCodeServer(editor) ? await findBrowser() : '',
  };
  return (
    spawnSync(process.execPath, args, { cwd: REPO, stdio: 'inherit', env: { ...process.env, ...found } })
      .status === 0
  );
}

async function main() {
  const folder = join(REPO, 'test', suite);
  const files = readdirSync(folder)
    .filter((name) => name.endsWith('.test.ts'))
    .map((name) => join(folder, name))
    .filter((file) => filters.length === 0 || filters.some((part) => file.slice(REPO.length).includes(part)));
  if (files.length === 0) throw new Error(`No file in test/${suite} matches ${filters.join(' or ')}.`);
  return (suite === 'host' ? runHostSuite : runBrowserSuite)(await findEditor(), files);
}

main().then(
  (passed) => process.exit(passed ? 0 : 1),
  (error) => {
    console.error(error);
    process.exit(1);
  },
);
