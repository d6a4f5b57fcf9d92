import { entryOperations } from '../../operations/entries';
import { runProgram } from '../program';

void runProgram(entryOperations);
