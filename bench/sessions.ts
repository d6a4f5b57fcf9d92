// Lists 500 sessions whose transcripts hold 1 GB, in a scratch home with an empty environment.
import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import { CLI, Sandbox } from '../test/support/sandbox';
import { claudeTranscript, codexTranscript, geminiTranscript } from '../test/support/sessions';
import { measure, usageOf } from './timing';

const SESSIONS = 500;
const TRANSCRIPT_BYTES = Math.ceil(2 ** 30 / SESSIONS);
const RUNS = 11;
const TEXT = 'Round the invoice. 把发票金额取整。청구서 금액을 반올림하세요. '.repeat(40);

/** Repeats one exchange. No session has a title, which is the slow case: both ends are searched for one. */
function addSession(sandbox: Sandbox, index: number): number {
  const cwd = index % 5 === 0 ? sandbox.root : `${sandbox.base}/project-${index % 20}`;
  const place = { home: sandbox.home, root: cwd };
  const codex = index % 10 >= 7 && index % 10 < 9 ? codexTranscript(place) : undefined;
  const session = codex ?? (index % 10 === 9 ? geminiTranscript(sandbox) : claudeTranscript(place));
  session.ask(`Task ${index}`);
  const head = fs.statSync(session.path).size;
  session.ask(TEXT);
  session.say(TEXT);
  const info = { last_token_usage: { total_tokens: 1000 }, model_context_window: 258_400 };
  codex?.add({ type: 'event_msg', payload: { type: 'token_count', info } });
  const exchange = fs.readFileSync(session.path).subarray(head);
  fs.appendFileSync(
    session.path,
    Buffer.alloc(Math.ceil(TRANSCRIPT_BYTES / exchange.length) * exchange.length, exchange),
  );
  return fs.statSync(session.path).size;
}

export function benchSessions() {
  const sandbox = new Sandbox();
  try {
    sandbox.commit();
    let bytes = 0;
    for (let index = 0; index < SESSIONS; index++) bytes += addSession(sandbox, index);
    assert.equal(sandbox.json(['sessions', 'list']).sessions.length, SESSIONS);
    const list = { args: [CLI, 'sessions', 'list', '--json'] };
    return {
      sessions: SESSIONS,
      bytes,
      ratio: measure(sandbox, list, RUNS).ratio,
      peakMegabytes: usageOf(sandbox, list).megabytes,
    };
  } finally {
    fs.rmSync(sandbox.base, { recursive: true, force: true });
  }
}
