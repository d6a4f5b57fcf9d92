// Run as a process: `KIND FOLDER PAUSE` takes a lock. It prints each step, and stands still at `paused` and `inside`
// until its input gives a byte or ends, so that a test can choose the worst order for several of them.
import fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { isProcessAlive } from '../../src/core/base/process';
import { confine } from '../../src/core/store/confine';
import { withLock } from '../../src/core/store/lock';

const [kind, folder, pause] = process.argv.slice(2);
const said = new Set<string>();

function reach(step: string) {
  if (said.has(step)) return;
  said.add(step);
  fs.writeSync(1, `${step}\n`);
  if (step !== 'waiting') fs.readSync(0, Buffer.alloc(1));
}

const [kill, writeFile] = [process.kill.bind(process), fs.writeFileSync];
process.kill = (pid, signal) => {
  try {
    kill(pid, signal);
  } catch (error) {
    if (pause === 'after-finding-it-dead') reach('paused');
    throw error;
  }
  reach('waiting');
  return true;
};
fs.writeFileSync = (path, ...rest) => {
  if (pause === 'before-taking-it' && dirname(String(path)) === folder) reach('paused');
  writeFile(path, ...rest);
};

/** One fixed name, which whoever finds the holder dead removes. */
async function withNaiveLock(lock: string, work: () => void) {
  const holder = join(lock, 'holder');
  fs.mkdirSync(lock, { recursive: true });
  while (fs.existsSync(holder)) {
    if (!isProcessAlive(Number(fs.readFileSync(holder, 'utf8')))) fs.rmSync(holder, { force: true });
    else await new Promise((wake) => setTimeout(wake, 10));
  }
  fs.writeFileSync(holder, String(process.pid), { flag: 'wx' });
  work();
  fs.rmSync(holder, { force: true });
}

void (kind === 'naive' ? withNaiveLock : withLock)(confine(dirname(folder), basename(folder)), () =>
  reach('inside'),
);
