#!/usr/bin/env node
import { runProgram } from './program';

// The launcher sets it to run the editor as Node; programs that a command starts must not inherit it.
delete process.env.ELECTRON_RUN_AS_NODE;

// A closed pipe, as with `handoff log | head`, is the reader's choice and no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

void runProgram(process.argv.slice(2)).then((exitCode) => {
  process.exitCode = exitCode;
});
