// How often a question in plain words has its answer among the first five results, beside minisearch with its defaults.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import MiniSearch from 'minisearch';
import { makeProject, type BenchEntry } from './corpus';

interface Fact {
  section: keyof typeof HEADINGS;
  text: string;
  /** In the project's own words, and with other words wherever there are any. */
  question: string;
  reworded: string;
  language: string;
}

const HEADINGS = {
  done: 'Done',
  open: 'Open / next',
  decision: 'Decisions',
  blocker: 'Blockers',
  'dead-end': 'Dead ends',
};
const FOLDER = join(__dirname, 'recall');
const FIRST = 5;
const FACTS_A_CLOSE = 3;

/** How many items a handoff keeps. */
export const SHAPES = { 'Near-copies': 90, 'Each entry new': FACTS_A_CLOSE };

/** All projects' facts in one history, so that each question has the others' to pass over too. */
function readFacts(): Fact[] {
  const placed = readdirSync(FOLDER).flatMap((name) => {
    const { facts, language } = JSON.parse(readFileSync(join(FOLDER, name), 'utf8'));
    return facts.map((fact, at) => ({ ...fact, language, time: at / facts.length }));
  });
  return placed.sort((a, b) => a.time - b.time);
}

function historyOf(facts: Fact[], kept: number): BenchEntry[] {
  return Array.from({ length: Math.ceil(facts.length / FACTS_A_CLOSE) }, (_, close) => {
    const end = (close + 1) * FACTS_A_CLOSE;
    const items = facts.slice(Math.max(0, end - kept), end);
    const sections = Object.entries(HEADINGS).map(([section, heading]) =>
      [
        `## ${heading}`,
        ...items.filter((fact) => fact.section === section).map(({ text }) => `- ${text}`),
      ].join('\n'),
    );
    return { title: `Session ${close + 1}`, keywords: [], body: `# HANDOFF\n\n${sections.join('\n\n')}\n` };
  });
}

function miniSearchOver(texts: string[]) {
  const index = new MiniSearch({ fields: ['text'] });
  index.addAll(texts.map((text, id) => ({ id, text })));
  return (question: string): number[] =>
    index
      .search(question)
      .slice(0, FIRST)
      .map(({ id }) => id);
}

export async function measureRecall(kept: number, wording: 'question' | 'reworded') {
  const facts = readFacts();
  const entries = historyOf(facts, kept);
  const box = makeProject(entries);
  const lines = box.read('ARCHIVE.md').split('\n');
  const overEntries = miniSearchOver(entries.map(({ title, body }) => `${title}\n${body}`));
  const overItems = miniSearchOver(facts.map(({ text }) => text));
  const outcomes = [];
  for (const [at, { text, [wording]: question, language }] of facts.entries()) {
    const { results, hits } = await box.call('search', { query: question, limit: FIRST });
    const entry = Math.floor(at / FACTS_A_CLOSE);
    const isAnswer = ({ anchor, line }) =>
      Number(anchor?.slice(2)) === entry + 1 && lines[line - 1] === `- ${text}`;
    outcomes.push({
      language,
      ours: results.some(isAnswer),
      oursFirst: results.slice(0, 1).some(isAnswer),
      everyTerm: hits.some(isAnswer),
      overEntries: overEntries(question).includes(entry),
      overItems: overItems(question).includes(at),
    });
  }
  return outcomes;
}
