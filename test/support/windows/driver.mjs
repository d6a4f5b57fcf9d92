// Runs inside Wine: starts the programs of a job file one after the other, and writes their results beside it.
// Windows Node cannot use a Linux pipe, so the pipes have to be made on this side.
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';

const file = process.argv[2];
const results = JSON.parse(readFileSync(file, 'utf8')).map(({ program, args, ...options }) => {
  const { status, stdout, stderr, error } = spawnSync(program, args, { ...options, timeout: 60_000 });
  return { status, stdout: String(stdout ?? ''), stderr: String(stderr ?? ''), error: error?.code };
});
writeFileSync(`${file}.result`, JSON.stringify(results));
