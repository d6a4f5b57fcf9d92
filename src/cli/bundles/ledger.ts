import { closeOperations } from '../../operations/close';
import { ledgerOperations } from '../../operations/ledger';
import { runProgram } from '../program';

void runProgram([...closeOperations, ...ledgerOperations]);
