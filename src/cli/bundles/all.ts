import { quietly } from '../../core/store/kept';
import { operations } from '../../operations';
import { inHelpOrder, layOutHelp } from '../help';
import { print, writeAside } from '../output';
import { runProgram } from '../program';

const POINTER = 'Run `handoff --help` for the commands.';

async function main(args: string[]): Promise<void> {
  const isBare = args.every((word) => word === '--json');
  await runProgram(inHelpOrder(operations), isBare ? ['status', ...args] : args, layOutHelp);
  if (!isBare) return;
  if (args.length === 0) quietly(() => print(`\n${POINTER}`));
  else writeAside(`${POINTER}\n`);
}

void main(process.argv.slice(2));
