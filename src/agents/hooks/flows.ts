/** The hook's second bundle: all that a prompt or a tool call seldom needs. Reach it only through `loadFlows`. */
export { sessionEndProbe } from '../../core/transcripts/session-ended';
export { guardLedger } from './ledger-guard';
export { renewNamedPaths, warmNamedPaths } from './named-paths-build';
export { describeLapse, describeOverflow } from './notice-texts';
export { takeWaitingReminder, timingFor } from './reminder';
export { onCompact, onEnd } from './session-end';
export { onStart } from './session-start';
export { onStop, promptContext } from './session-turn';
