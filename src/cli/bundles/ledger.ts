import { closeOperations } from '../../operations/close';
import { ledgerOperations } from '../../operations/ledger';
import { runProgram } from '../program';

runProgram([...closeOperations, ...ledgerOperations]);
