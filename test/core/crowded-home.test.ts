// The hooks must not pay for what the home holds for others, and must miss nothing for it.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { join } from 'node:path';
import { mock } from 'node:test';
import { listMessages } from '../../src/core/messages/store';
import { CROWD } from '../../src/core/project/crowded';
import { removeOldJournals } from '../../src/core/sessions/journal';
import { lastHandoffAt } from '../../src/core/transcripts/session-work';
import { hook, setUpProject } from '../support/hooks';
import { state } from '../support/ledger';
import type { Sandbox } from '../support/sandbox';

const INBOX = '.claude/handoffs';
const tagged = (project: string, more = {}) =>
  `<!-- handoff-inbox ${JSON.stringify({ v: 1, project, ...more })} -->\n# Glaze\n`;
const inboxFile = (box: Sandbox, slug: string) => join(box.home, INBOX, `2026-01-05_090000_${slug}.md`);
/** Nothing is noted about files whose times are too recent to tell a further change by. */
const settled = () => new Promise((wake) => setTimeout(wake, 80));
const briefing = async (box: Sandbox) => (await hook(box, 'start')).hookSpecificOutput.additionalContext;

async function crowded(fill: (box: Sandbox, at: number) => void) {
  const box = await setUpProject({ 'HANDOFF.md': state('one') });
  for (let at = 0; at < 2 * CROWD; at++) fill(box, at);
  await settled();
  for (const event of ['start', 'stop', 'end']) await hook(box, event);
  return box;
}

const ofOthers = (box: Sandbox, at: number) => {
  const checkpoint = at % 2 ? { session: `s${at}`, at } : undefined;
  const text = tagged(join(box.base, 'other'), { checkpoint });
  box.write(inboxFile(box, `${checkpoint ? 'checkpoint' : 'note'}-${at}`), text);
};

/** The paths with `part` in them that `work` gives to a function of node:fs. */
async function callsOf(name: string, part: string, work: () => unknown) {
  const spy = mock.method(fs, name as 'statSync');
  try {
    await work();
    return spy.mock.calls.map((call) => String(call.arguments[0])).filter((path) => path.includes(part));
  } finally {
    spy.mock.restore();
  }
}

describe('a crowded home', () => {
  it("has no hook look at other projects' items, even when the inbox has just changed", async () => {
    const box = await crowded(ofOthers);
    for (const event of ['start', 'stop', 'compact', 'end']) {
      box.write(join(box.home, INBOX, `.${event}`), '');
      assert.deepEqual(await callsOf('statSync', '_090000_', () => hook(box, event)), [], event);
    }
  });

  it("spares the stop hook even the listing, though the items are its project's own", async () => {
    const box = await crowded((each, at) => each.write(inboxFile(each, `note-${at}`), tagged(each.root)));
    assert.deepEqual(await callsOf('readdirSync', join(box.home, INBOX), () => hook(box, 'stop')), []);
  });

  it('shows a new note at once, and forgets it once it is consumed', async () => {
    const box = await crowded(ofOthers);
    const before = lastHandoffAt(box.context());
    const { name } = await box.call('inbox add', { slug: 'kiln', text: '# Fire the kiln' });
    await settled();
    for (const run of ['first', 'second']) {
      assert.ok(lastHandoffAt(box.context()) > before, run);
      assert.match(await briefing(box), /Fire the kiln/, run);
    }
    await box.call('inbox consume', { name });
    assert.equal(lastHandoffAt(box.context()), before);
    assert.doesNotMatch(await briefing(box), /Fire the kiln/);
  });

  it('briefs on a note whose project was corrected in place', async () => {
    const box = await crowded((each, at) =>
      each.write(inboxFile(each, `note-${at}`), `# Glaze ${at}\n\nProject: ${join(each.base, 'typo')}\n`),
    );
    assert.doesNotMatch(await briefing(box), /Glaze/);
    box.write(inboxFile(box, 'note-7'), `# Glaze 7\n\nProject: ${box.root}\n`);
    assert.match(await briefing(box), /Glaze 7/);
  });

  it("briefs on items whose folder has become this project's", async () => {
    const box = await crowded(ofOthers);
    assert.doesNotMatch(await briefing(box), /Glaze/);
    fs.symlinkSync(box.root, join(box.base, 'other'), 'junction');
    assert.match(await briefing(box), /Glaze/);
  });

  it("has the end hook go through other sessions' journals once a day", async () => {
    const journal = (box: Sandbox, at: number) =>
      join(box.home, `.session-handoff/journals/other-${at}.jsonl`);
    const box = await crowded((each, at) => each.write(journal(each, at), ''));
    fs.utimesSync(journal(box, 7), 0, 0);
    const inDays = (days: number) => box.context({ now: () => new Date(Date.UTC(2020, 0, 1 + days)) });
    removeOldJournals(inDays(0));
    assert.equal(box.exists(journal(box, 7)), false);
    assert.deepEqual(await callsOf('statSync', 'other-', () => removeOldJournals(inDays(0))), []);
    fs.utimesSync(journal(box, 8), 0, 0);
    removeOldJournals(inDays(1));
    assert.equal(box.exists(journal(box, 8)), false);
  });

  it('lets the stop hook look at only the latest messages, a new one included', async () => {
    const file = (box: Sandbox, at: number) =>
      join(box.home, `.session-handoff/messages/m-${String(at).padStart(10, '0')}.md`);
    const box = await crowded((each, at) => fs.utimesSync(each.write(file(each, at), ''), at, at));
    const looked = await callsOf('statSync', 'm-0000', () => hook(box, 'stop'));
    assert.equal(looked.length, 200);
    box.write(file(box, 9999), 'damaged');
    assert.deepEqual(
      listMessages(box.context(), 1e9).problems.map(({ path }) => path),
      [file(box, 9999)],
    );
  });
});
