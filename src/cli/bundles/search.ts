import { searchOperations } from '../../operations/search';
import { runProgram } from '../program';

runProgram(searchOperations);
