import { general } from './general';
import { handoff } from './handoff';
import { ledger } from './ledger';
import { notes } from './notes';
import { sessions } from './sessions';
import type { Table } from './table';
import { team } from './team';
import { tracks } from './tracks';

export const TABLES: readonly Table[] = [general, handoff, ledger, notes, sessions, team, tracks];
