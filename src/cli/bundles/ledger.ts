import { ledgerOperations } from '../../operations/ledger';
import { runProgram } from '../program';

runProgram(ledgerOperations);
