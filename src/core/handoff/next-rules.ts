/** The places that may name the next steps, from the most to the least direct. */
import { say, type Phrase } from '../base/phrase';
import { is } from '../lexicon/match';
import type { Markdown } from '../markdown/blocks';
import { keyWithoutRemarks } from '../markdown/inline';
import type { Rule } from '../markdown/rules';
import { headed, isAboutStatus, listsOrders, named, openBoxes, rows, sentences, type Place } from './places';

export interface NextRule extends Rule {
  /** Set for a rule whose words or shape often mean something else. It ends the sentence "… so this is shown". */
  guess?: Phrase;
  /** Such a place may hold mere remarks, so its first step is a guess unless it has a box or gives an order. */
  isLoose?: true;
  places: (markdown: Markdown) => Place[];
}

const CLOSEST = say('guess-closest', 'the closest match is');

export const NEXT_RULES: NextRule[] = [
  {
    name: 'next',
    example: '## Next steps\n1. Sand the deck',
    places: (markdown) => [...named(markdown, 'next'), ...rows(markdown, true)],
  },
  {
    name: 'next-session',
    example: '## What the next agent should do\nSand the deck.',
    places: (markdown) => named(markdown, 'nextSession'),
  },
  {
    name: 'stressed-sentence',
    example: 'The hull is dry. **The next step is to sand the deck.**',
    places: (markdown) => sentences(markdown, (_, opening) => opening.includes('**')),
  },
  {
    name: 'to-do',
    example: '**Remaining work:**\n- Fix the rudder',
    isLoose: true,
    places: (markdown) => named(markdown, 'toDo', isAboutStatus),
  },
  {
    name: 'status-sentence',
    example: '## Status\nThe hull is dry. The next step is to sand the deck.',
    places: (markdown) => sentences(markdown, isAboutStatus),
  },
  {
    name: 'resume',
    example: '## How to continue\nFix the rudder.',
    isLoose: true,
    places: (markdown) => named(markdown, 'resume', isAboutStatus),
  },
  {
    name: 'task-list',
    example: '## Tasks\n| Task | Status |\n|--|--|\n| Dry the hull | Done |\n| Sand the deck | Open |',
    places: ({ sections }) =>
      sections
        .filter(({ text }) => is('tasks', keyWithoutRemarks(text)))
        .filter(({ lines }) => lines.some(({ kind, checked }) => kind === 'table' || checked !== undefined))
        .map((section) => headed(section, 'tasks')),
  },
  {
    name: 'passing-mention',
    example: '## Firing\nThe next step is to sand the deck.',
    guess: CLOSEST,
    places: (markdown) => [
      ...sentences(markdown, () => true),
      ...named(markdown, 'toDo'),
      ...named(markdown, 'resume'),
      ...rows(markdown, false),
    ],
  },
  {
    name: 'vague-heading',
    example: '## In progress\nSand the deck.',
    guess: CLOSEST,
    places: (markdown) => named(markdown, 'maybeNext'),
  },
  {
    name: 'open-boxes',
    example: '## Roadmap\n- [x] Dry the hull\n- [ ] Sand the deck',
    guess: say('guess-checkboxes', 'the open checkboxes are'),
    places: openBoxes,
  },
  {
    name: 'list-of-orders',
    example: '## Over to you\n1. Fix the rudder\n2. Test the pump',
    guess: say('guess-orders', 'a list that reads like orders is'),
    places: ({ sections }) => sections.filter(listsOrders).map((section) => headed(section, 'maybeNext')),
  },
];
