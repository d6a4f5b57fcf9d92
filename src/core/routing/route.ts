/** Chooses between one session (A), parallel subagents (B) and a team (C). */
export type Pattern = 'A' | 'B' | 'C';

/** Each answer with the pattern that it votes for. */
const VOTES = {
  concerns: { related: 'A', pattern: 'B', distinct: 'C' },
  handover: { chain: 'A', none: 'B', fanout: 'C' },
  review: { self: 'A', none: 'B', cross: 'C' },
  gate: { none: null, self: 'A', other: 'C' },
} as const;

export type Answers = { [Question in keyof typeof VOTES]: keyof (typeof VOTES)[Question] } & {
  files: number;
  /** Agents must talk, share a task list with dependencies, hold distinct roles, or work 15 minutes unguided. */
  coordination: boolean;
};

export interface Route {
  pattern: Pattern;
  votes: Record<(typeof QUESTIONS)[number], Pattern | null>;
  tally: Record<Pattern, number>;
  /** How the votes gave the pattern. */
  basis: 'majority' | 'no-majority' | 'no-coordination';
  why: string;
  warnings: { code: 'team-for-small-edit' | 'subagents-for-chain'; message: string }[];
  next: string;
}

export const QUESTIONS = ['files', 'concerns', 'handover', 'review', 'gate'] as const;
const MAJORITY = 3;
export const PATTERN_NAMES = { A: 'one session', B: 'parallel subagents', C: 'a team' };
const NEXT_STEPS = {
  A: 'Do the work in this session, and run `handoff close` when it is done.',
  B: 'Give each subagent its own files and a brief: `handoff brief new`.',
  C: 'Write the rules and a plan: `handoff team start`.',
};

export function route(answers: Answers): Route {
  const votes = {
    files: filesVote(answers),
    concerns: VOTES.concerns[answers.concerns],
    handover: VOTES.handover[answers.handover],
    review: VOTES.review[answers.review],
    gate: VOTES.gate[answers.gate],
  };
  const count = (pattern: Pattern): number => Object.values(votes).filter((vote) => vote === pattern).length;
  const tally = { A: count('A'), B: count('B'), C: count('C') };
  const simpler = tally.B > tally.A ? 'B' : 'A';
  const leader = tally.C > tally[simpler] ? 'C' : simpler;
  const isDenied = leader === 'C' && !answers.coordination;
  // Work that nothing says belongs in one session is still parallel work, even when it needs no team.
  const pattern = !isDenied ? leader : tally.A === 0 ? 'B' : simpler;
  const basis = isDenied ? 'no-coordination' : tally[pattern] >= MAJORITY ? 'majority' : 'no-majority';
  const name = PATTERN_NAMES[pattern];
  const why = {
    majority: `${tally[pattern]} of the five questions point to ${name}.`,
    'no-majority': `No pattern has three votes, so the simplest of the leaders is taken: ${name}.`,
    'no-coordination': `A team leads with ${tally.C} votes, but the agents need no coordination, so use ${name}.`,
  }[basis];
  return {
    pattern,
    votes,
    tally,
    basis,
    why,
    warnings: warnings(answers, pattern, leader),
    next: NEXT_STEPS[pattern],
  };
}

function filesVote({ files, concerns }: Answers): Pattern {
  if (files <= 2) return 'A';
  return files <= 4 || concerns === 'pattern' ? 'B' : 'C';
}

function warnings({ files, handover }: Answers, pattern: Pattern, leader: Pattern): Route['warnings'] {
  const found: Route['warnings'] = [];
  if (leader === 'C' && files <= 2) {
    const message = 'A team for an edit of one or two files costs more to coordinate than it saves.';
    found.push({ code: 'team-for-small-edit', message });
  }
  if (pattern === 'B' && handover === 'chain') {
    const message =
      'Subagents cannot work on a chain in parallel: each step needs the result of the one before.';
    found.push({ code: 'subagents-for-chain', message });
  }
  return found;
}
