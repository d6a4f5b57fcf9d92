// Preloaded into the CLI: at the FAULT_STEP-th change to a file, FAULT=kill ends the process with SIGKILL and
// FAULT=full fills the disk. A write is cut off half way first.
const fs = process.getBuiltinModule('node:fs');

const { FAULT, FAULT_STEP } = process.env;
const NEEDS_SPACE = ['writeFileSync', 'fsyncSync', 'linkSync', 'renameSync'];
let step = 0;
let depth = 0;

for (const name of FAULT === 'kill' ? [...NEEDS_SPACE, 'rmdirSync'] : NEEDS_SPACE) {
  const real = fs[name];
  fs[name] = (...args) => {
    if (depth > 0 || ++step < Number(FAULT_STEP)) return nested(real, args);
    if (name === 'writeFileSync') {
      const bytes = Buffer.from(args[1]);
      nested(real, [args[0], bytes.subarray(0, Math.floor(bytes.length * 0.8)), args[2]]);
    }
    if (FAULT === 'kill') process.kill(process.pid, 'SIGKILL');
    throw Object.assign(new Error('ENOSPC: no space left on device'), { code: 'ENOSPC', syscall: name });
  };
}

function nested(call, args) {
  depth++;
  try {
    return call(...args);
  } finally {
    depth--;
  }
}
