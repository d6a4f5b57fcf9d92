import type { Feature } from '../platform/feature';
import { baseline } from './baseline';
import { briefing } from './briefing';
import { composer } from './composer';
import { decisions } from './decisions';
import { inbox } from './inbox';
import { lessons } from './lessons';
import { memory } from './memory';
import { messages } from './messages';
import { routing } from './routing';
import { sessions } from './sessions';
import { setup } from './setup';
import { team } from './team';
import { todo } from './todo';

export const features: readonly Feature[] = [
  inbox,
  lessons,
  memory,
  todo,
  composer,
  setup,
  briefing,
  baseline,
  sessions,
  messages,
  team,
  decisions,
  routing,
];
