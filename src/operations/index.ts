import type * as z from 'zod/mini';
import { baselineOperations } from './baseline';
import { boardOperations } from './board';
import { briefOperations } from './brief';
import { checkOperations } from './check';
import { closeOperations } from './close';
import { decisionsOperations } from './decisions';
import { editorOperations } from './editor';
import { handoffOperations } from './handoff';
import { importOperations } from './import';
import { inboxOperations } from './inbox';
import { ledgerOperations } from './ledger';
import { lessonsOperations } from './lessons';
import { memoryOperations } from './memory';
import { messagesOperations } from './messages';
import { resumeOperations } from './resume';
import { routingOperations } from './routing';
import { searchOperations } from './search';
import { sessionsOperations } from './sessions';
import { setupOperations } from './setup';
import { shareOperations } from './share';
import { teamOperations } from './team';
import type { Operation } from './operation';
import { tracksOperations } from './tracks';
import { whyOperations } from './why';

const ALL = [
  ...handoffOperations,
  ...closeOperations,
  ...ledgerOperations,
  ...importOperations,
  ...shareOperations,
  ...tracksOperations,
  ...boardOperations,
  ...checkOperations,
  ...searchOperations,
  ...whyOperations,
  ...inboxOperations,
  ...lessonsOperations,
  ...memoryOperations,
  ...briefOperations,
  ...resumeOperations,
  ...setupOperations,
  ...baselineOperations,
  ...sessionsOperations,
  ...messagesOperations,
  ...teamOperations,
  ...decisionsOperations,
  ...routingOperations,
  ...editorOperations,
] as const;

export const operations: readonly Operation[] = ALL;

type Known = (typeof ALL)[number];
type Named<Name> = Extract<Known, { name: Name }>;

export type OperationName = Known['name'];
export type InputOf<Name extends OperationName> = z.input<Named<Name>['input']>;
export type OutputOf<Name extends OperationName> = Awaited<ReturnType<Named<Name>['run']>>;
