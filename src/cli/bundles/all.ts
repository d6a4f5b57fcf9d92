import { operations } from '../../operations';
import { runProgram } from '../program';

runProgram(operations);
