// Loaded before any test. Programs that the product starts in-process, such as git, inherit this environment,
// so the runner forgets the developer's home folder and agent session first.
const { mkdtempSync, rmSync } = process.getBuiltinModule('node:fs');
const { tmpdir } = process.getBuiltinModule('node:os');
const { join } = process.getBuiltinModule('node:path');

const home = mkdtempSync(join(tmpdir(), 'sh-home-'));
process.on('exit', () => rmSync(home, { recursive: true, force: true }));

// Downloads outlast the scratch home.
// eslint-disable-next-line @typescript-eslint/no-require-imports -- it must be read before the home changes
process.env.HANDOFF_TEST_DOWNLOADS = require('./conda-forge.mjs').CACHE;

const KEPT = /^(PATH|PATHEXT|SystemRoot|ComSpec|TEMP|TMP|TMPDIR|CI|DISPLAY|HANDOFF_TEST_\w+)$/i;
for (const name of Object.keys(process.env)) if (!KEPT.test(name)) Reflect.deleteProperty(process.env, name);
Object.assign(process.env, { HOME: home, USERPROFILE: home, LANG: 'C.UTF-8', GIT_CONFIG_NOSYSTEM: '1' });
