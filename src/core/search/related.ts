/** Ranks passages against a question by BM25: first the chunks, from their counts, then the lines of the best chunks. */
import { presence, rarity } from './bm25';
import { toView } from './document';
import type { Passage } from './passages';
import type { Term } from './query';
import type { Chunks, Shelf, Visit } from './shelf';
import { isUnspaced, spelledOut, stemsOf, usesOf, wordAt } from './stems';

export interface Related {
  position: number;
  passage: Passage;
  /** The words of the passage that matched. */
  words: string[];
  score: number;
}

type Weights = ReadonlyMap<string, number>;

/** Chunks that are read beyond those asked for, since their lines may change the order. */
const SPARE_CHUNKS = 10;
const MAX_STEMS = 64;
/** Words that stand in one line tell more than the same words anywhere in a chunk. */
const LINE_WEIGHT = 1.5;
/** What a chunk's score is worth to its best line, and to its second best. */
const CHUNK_WEIGHTS = [1, 0.5];
/** A character is counted again in its pairs. */
const SYLLABLE_WEIGHT = 0.5;
const USUAL_LINE_BYTES = 150;
/** What scores less than this part of the best is noise. */
const FLOOR = 0.25;

export function related(shelf: Shelf, terms: readonly Term[], limit: number): Related[] {
  const phrases = terms.filter(({ isPhrase }) => isPhrase);
  const stems = [...new Set(stemsOf(terms.map(({ typed }) => typed).join(' ')))].slice(0, MAX_STEMS);
  if (phrases.length === terms.length || stems.length === 0) return [];

  const { scores, weights } = scoreChunks(shelf, stems);
  const { positionOf } = shelf.chunks();
  const found = highest(scores, positionOf, limit + SPARE_CHUNKS).flatMap((chunk): Related[] => {
    const position = positionOf(chunk);
    let own = 0;
    while (own < chunk && positionOf(chunk - own - 1) === position) own++;
    const passages = shelf.document(position).chunks()[own] ?? [];
    const offered = phrases.reduce(
      (left, { finds }) => left.filter(({ text }) => finds(toView(text), true)),
      passages,
    );
    return scorePassages(offered, weights)
      .slice(0, CHUNK_WEIGHTS.length)
      .map(({ passage, words, score }, rank) => ({
        position,
        passage,
        words,
        score: (scores[chunk] ?? 0) * (CHUNK_WEIGHTS[rank] ?? 0) + LINE_WEIGHT * score,
      }));
  });
  found.sort((a, b) => b.score - a.score || a.position - b.position);
  return found.filter(({ score }) => score >= FLOOR * (found[0]?.score ?? 0));
}

function scoreChunks(shelf: Shelf, stems: readonly string[]): { scores: Float64Array; weights: Weights } {
  const spreads = stems.map((stem) => ({ stem, ...shelf.spread(stem) })).filter(({ holding }) => holding > 0);
  const weights = new Map<string, number>();
  if (spreads.length === 0) return { scores: new Float64Array(), weights };

  const chunks = shelf.chunks();
  const scores = new Float64Array(chunks.count);
  const average = chunks.bytes / chunks.count;
  let weight = 0;
  const add: Visit = (chunk, uses, bytes) => {
    scores[chunk] = (scores[chunk] ?? 0) + weight * presence(uses, bytes / average);
  };
  for (const { stem, holding, each } of spreads) {
    weight = rarity(Math.min(holding, chunks.count), chunks.count) * (isSyllable(stem) ? SYLLABLE_WEIGHT : 1);
    weights.set(stem, weight);
    each(add, 0);
  }
  return { scores, weights };
}

/** The `count` best chunks; among equals, those of the earlier documents. */
function highest(scores: Float64Array, positionOf: Chunks['positionOf'], count: number): number[] {
  const byRank = (a: number, b: number): number =>
    (scores[b] ?? 0) - (scores[a] ?? 0) || positionOf(a) - positionOf(b) || a - b;
  let best: number[] = [];
  let floor = Number.MIN_VALUE;
  for (let chunk = 0; chunk < scores.length; chunk++) {
    if ((scores[chunk] ?? 0) < floor || best.push(chunk) < 2 * count) continue;
    best = best.sort(byRank).slice(0, count);
    floor = scores[best.at(-1) ?? 0] ?? 0;
  }
  return best.sort(byRank).slice(0, count);
}

const isSyllable = (word: string): boolean => word.length === 1 && isUnspaced(word);

/** Best first. */
function scorePassages(passages: readonly Passage[], weights: Weights): Omit<Related, 'position'>[] {
  const text = `${spelledOut(passages.map((passage) => passage.text).join('\n'))}\n`;
  let lineEnd = -1;
  const lines = passages.map((passage) => ({
    passage,
    words: [] as string[],
    score: 0,
    end: (lineEnd = text.indexOf('\n', lineEnd + 1)),
    length: Math.max(1, Buffer.byteLength(passage.text) / USUAL_LINE_BYTES),
  }));
  weights.forEach((weight, stem) => {
    const uses = usesOf(text, stem);
    for (let at = 0, next = 0; next < uses.length; at++) {
      const line = lines[at];
      if (!line) break;
      const first = next;
      while ((uses[next] ?? Infinity) < line.end) next++;
      if (next === first) continue;
      line.words.push(wordAt(text, uses[first] ?? 0) || stem);
      line.score += weight * presence(next - first, line.length);
    }
  });
  // One shared character is chance.
  return lines
    .filter(({ words }) => words.length > 1 || !words.every(isSyllable))
    .sort((a, b) => b.score - a.score);
}
