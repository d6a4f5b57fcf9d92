import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join, posix, resolve } from 'node:path';
import MarkdownIt from 'markdown-it';
import ts from 'typescript';
import { currentPage, PAGE } from '../../scripts/cli-reference';
import { PAGES, readPage, stepsOf } from '../support/manual-examples';
import { REPO } from '../support/sandbox';

const htmlOf = (page: string) => new MarkdownIt().render(readPage(page));

const LINKS = PAGES.flatMap((page) =>
  Array.from(
    htmlOf(page).matchAll(/(?:href|src)="(?!\w+:)([^"#]*)#?([^"]*)"[^>]*>(?:<code>(\w+)<\/code><\/a>)?/g),
    ([, target, section, name]) => ({
      page,
      file: target ? posix.join(posix.dirname(page), target) : page,
      section,
      name,
    }),
  ),
);

/** The anchors that GitHub gives a page's headings. */
const sectionsOf = (page: string) =>
  Array.from(htmlOf(page).matchAll(/<h\d>(.*)<\/h\d>/g), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/<[^>]+>|[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

describe('the manual', () => {
  it('lists the commands and settings that exist', async () => {
    assert.ok(readFileSync(PAGE, 'utf8') === (await currentPage()), 'Run: npx tsx scripts/cli-reference.ts');
  });

  it('has no broken link', () => {
    const broken = LINKS.filter(
      ({ file, section }) =>
        !existsSync(join(REPO, file)) || (section && !sectionsOf(file).includes(section)),
    );
    assert.deepEqual(broken, []);
  });

  it('has no page that the README leaves out', () => {
    const linked = LINKS.filter(({ page }) => page === 'README.md').map(({ file }) => file);
    assert.deepEqual(
      PAGES.filter((page) => !linked.includes(page)),
      ['README.md'],
    );
  });

  it('names only functions and types that the linked file declares', () => {
    const named = LINKS.filter(({ file, name }) => name && file.endsWith('.ts'));
    assert.ok(named.filter(({ page }) => page === 'docs/trace.md').length > 10);
    const missing = named.filter(
      ({ file, name }) =>
        !new RegExp(`\\b(function|const|class|interface|type) ${name}\\b`).test(readPage(file)),
    );
    assert.deepEqual(missing, []);
  });

  it('shows an operation, a language and a client that compile', () => {
    const steps = stepsOf(readPage('docs/extending.md')).filter((step) => 'file' in step);
    const examples = new Map(steps.map(({ file, content }) => [join(REPO, file), content]));
    assert.equal(examples.size, 3);
    const { options } = ts.convertCompilerOptionsFromJson(
      JSON.parse(readPage('tsconfig.json')).compilerOptions,
      REPO,
    );
    const host = ts.createCompilerHost(options);
    host.readFile = (path) => examples.get(resolve(path)) ?? ts.sys.readFile(path);
    const program = ts.createProgram([...examples.keys()], options, host);
    const errors = [...examples.keys()].flatMap((path) => {
      const file = program.getSourceFile(path);
      return [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)];
    });
    assert.equal(ts.formatDiagnostics(errors, host), '');
  });
});
