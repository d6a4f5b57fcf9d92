// Times a command and `node -e 0`. It is a process of its own, since starting a child of a large process takes longer,
// which would add to both times and shrink their ratio.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

function time(command, args, input) {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(command, args, {
    input,
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  return { milliseconds: performance.now() - start, status, stdout, stderr };
}

const { node, command, args, input } = JSON.parse(readFileSync(0, 'utf8'));
const timeNode = (program) => time(program, ['-e', '0']).milliseconds;
// The first start also loads Node's code for starting.
timeNode(process.execPath);
console.log(JSON.stringify({ ...time(command, args, input), baseline: timeNode(node) }));
