import { closeOperations } from '../../operations/close';
import { runProgram } from '../program';

void runProgram(closeOperations);
