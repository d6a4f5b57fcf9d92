// Lists 500 sessions whose transcripts hold 1 GB, in a scratch home with an empty environment.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { CLI, Sandbox } from '../test/support/sandbox';
import { claudeTranscript, codexTranscript, geminiTranscript } from '../test/support/sessions';
import { median } from './timing';

const SESSIONS = 500;
const TRANSCRIPT_BYTES = Math.ceil(2 ** 30 / SESSIONS);
const RUNS = 11;
const TEXT = 'Round the invoice. 把发票金额取整。청구서 금액을 반올림하세요. '.repeat(40);
const REPORT_MEMORY = "process.on('exit', () => console.error(process.resourceUsage().maxRSS));";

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
  const node = (...args: string[]) => {
    const start = performance.now();
    const result = spawnSync(process.execPath, args, {
      cwd: sandbox.root,
      env: sandbox.env,
      encoding: 'utf8',
    });
    assert.equal(result.status, 0, result.stderr);
    return { ...result, ms: performance.now() - start };
  };
  try {
    sandbox.commit();
    let bytes = 0;
    for (let index = 0; index < SESSIONS; index++) bytes += addSession(sandbox, index);
    const list = [CLI, 'sessions', 'list', '--json'];
    const { stdout, stderr } = node('--require', sandbox.write('memory.cjs', REPORT_MEMORY), ...list);
    assert.equal(JSON.parse(stdout).sessions.length, SESSIONS);

    const pairs = Array.from({ length: RUNS }, () => [node('-e', '0').ms, node(...list).ms]);
    const [nodeMs, listMs] = [0, 1].map((side) => median(pairs.map((pair) => pair[side])));
    return {
      sessions: SESSIONS,
      bytes,
      nodeMs,
      listMs,
      ratio: listMs / nodeMs,
      peakMegabytes: Number(stderr) / 1024,
    };
  } finally {
    fs.rmSync(sandbox.base, { recursive: true, force: true });
  }
}
