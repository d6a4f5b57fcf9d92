// Opens an editor window that Playwright drives, with either kind of editor.
import { _electron, chromium } from 'playwright-core';
import { startCodeServer } from './code-server';
import { findBrowser, isCodeServer } from './locate';
import type { Profile } from './profile';

export interface WindowOptions {
  /** A folder or a .code-workspace file; the profile's project by default. */
  path?: string;
  trusted?: boolean;
  locale?: string;
  viewport?: { width: number; height: number };
  /** Runs `tests`, a module that exports `run`, in the extension host, with `extension` loaded from its folder. */
  development?: { extension: string; tests: string };
}

const OFFLINE = ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-sync'];

export async function openWindow(profile: Profile, options: WindowOptions = {}) {
  const { path = profile.sandbox.root, trusted = true, locale, development } = options;
  const { viewport = { width: 1400, height: 1000 } } = options;
  const flags = [...(trusted ? ['--disable-workspace-trust'] : []), ...(locale ? ['--locale', locale] : [])];

  if (!isCodeServer(profile.editor)) {
    const args = [
      path,
      ...profile.arguments,
      ...flags,
      '--skip-release-notes',
      '--use-inmemory-secretstorage',
    ];
    const app = await _electron.launch({ executablePath: profile.editor, args, env: profile.env });
    const page = await app.firstWindow();
    await page.setViewportSize(viewport);
    return { page, close: () => app.close() };
  }

  const executablePath = await findBrowser();
  const [server, browser] = await Promise.all([
    startCodeServer(profile, flags),
    chromium.launch({ executablePath, args: OFFLINE }),
  ]);
  const page = await browser.newPage({ viewport, permissions: ['clipboard-read', 'clipboard-write'] });
  // All that a language pack tells extensions. The workbench's own texts stay English without one.
  if (locale) await page.addInitScript(`globalThis._VSCODE_NLS_LANGUAGE = ${JSON.stringify(locale)}`);
  const remote = (file: string) => `vscode-remote://${server.address}${file}`;
  const payload = development && [
    ['extensionDevelopmentPath', remote(development.extension)],
    ['extensionTestsPath', remote(development.tests)],
  ];
  const query = payload ? `&payload=${encodeURIComponent(JSON.stringify(payload))}` : '';
  await page.goto(server.urlOf(path) + query, { timeout: 120_000 });
  return {
    page,
    async close() {
      await browser.close();
      await server.stop();
    },
  };
}
