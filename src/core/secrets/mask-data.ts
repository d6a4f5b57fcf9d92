import { holdsSecret, maskSecrets } from './secrets';

function withTexts(value: unknown, change: (text: string) => string): unknown {
  if (typeof value === 'string') return change(value);
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return value;
  if (Array.isArray(value)) return value.map((item) => withTexts(item, change));
  const copy: Record<string, unknown> = { ...value };
  for (const key in copy) copy[key] = withTexts(copy[key], change);
  return copy;
}

/** A copy of plain data with every text masked. Most data holds no secret, which one look at all of it shows. */
export function maskData<Data>(data: Data): Data {
  const texts = new Set<string>();
  const copy = withTexts(data, (text) => (texts.add(text), text));
  return (holdsSecret([...texts].join('\n')) ? withTexts(copy, maskSecrets) : copy) as Data;
}
