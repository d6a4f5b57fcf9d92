import { searchOperations } from '../../operations/search';
import { runProgram } from '../program';

void runProgram(searchOperations);
