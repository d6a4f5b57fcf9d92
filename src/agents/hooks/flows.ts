/** The hooks' second bundle: all that a prompt, a tool call or a turn's end seldom needs. Reach it only through `loadFlows`. */
export { sessionEndProbe } from '../../core/transcripts/session-ended';
export { guardLedger } from './ledger-guard';
export { renewNamedPaths } from './named-paths-build';
export { describeLapse, describeOverflow } from './notice-texts';
export { takeWaitingReminder } from './reminder';
export { promptContext } from './session-turn';
