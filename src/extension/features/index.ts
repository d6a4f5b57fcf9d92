import type { Feature } from '../platform/feature';
import { archive } from './archive';
import { baseline } from './baseline';
import { board } from './board';
import { briefing } from './briefing';
import { composer } from './composer';
import { current } from './current';
import { decisions } from './decisions';
import { inbox } from './inbox';
import { lessons } from './lessons';
import { memory } from './memory';
import { messages } from './messages';
import { problems } from './problems';
import { routing } from './routing';
import { search } from './search';
import { sessions } from './sessions';
import { setup } from './setup';
import { team } from './team';
import { todo } from './todo';
import { tracks } from './tracks';
import { walkthrough } from './walkthrough';
import { why } from './why';

export const features: readonly Feature[] = [
  current,
  tracks,
  board,
  archive,
  search,
  why,
  problems,
  walkthrough,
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
