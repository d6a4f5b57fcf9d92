import { stemsOf } from './stems';

const SATURATION = 1.2;
const LENGTH_WEIGHT = 0.6;

/** How much a stem tells, when `holding` of `total` texts have it. */
export const rarity = (holding: number, total: number): number =>
  Math.log(1 + (total - holding + 0.5) / (holding + 0.5));

/** What `count` uses of a stem are worth in a text that is `relativeLength` times the average. */
export const presence = (count: number, relativeLength: number): number =>
  (count * (SATURATION + 1)) / (count + SATURATION * (1 - LENGTH_WEIGHT + LENGTH_WEIGHT * relativeLength));

/** The BM25 score of each text, given as its stems. 0 for one that shares no stem with `query`. */
export function relevance(texts: readonly (readonly string[])[], query: string): number[] {
  const counts = new Map(stemsOf(query).map((each) => [each, new Map<number, number>()]));
  texts.forEach((stems, at) => {
    for (const each of stems) counts.get(each)?.set(at, (counts.get(each)?.get(at) ?? 0) + 1);
  });
  const average = texts.reduce((sum, { length }) => sum + length, 0) / texts.length;
  const scores = texts.map(() => 0);
  for (const holders of counts.values()) {
    const weight = rarity(holders.size, texts.length);
    for (const [at, count] of holders)
      scores[at] = (scores[at] ?? 0) + weight * presence(count, (texts[at]?.length ?? 0) / average);
  }
  return scores;
}
