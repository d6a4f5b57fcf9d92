import { baseline } from './baseline';
import { editor } from './editor';
import { general } from './general';
import { handoff } from './handoff';
import { ledger } from './ledger';
import { memory } from './memory';
import { messages } from './messages';
import { notes } from './notes';
import { plan } from './plan';
import { project } from './project';
import { sessions } from './sessions';
import { setup } from './setup';
import { system } from './system';
import type { Table } from './table';
import { team } from './team';
import { tracks } from './tracks';
import { usage } from './usage';

export const TABLES: readonly Table[] = [
  baseline,
  editor,
  general,
  handoff,
  ledger,
  memory,
  messages,
  notes,
  plan,
  project,
  sessions,
  setup,
  system,
  team,
  tracks,
  usage,
];
