export function sha256(content: string | Uint8Array): string {
  // Loaded on first use: it costs a hook more than the rest of its work.
  return process.getBuiltinModule('node:crypto').createHash('sha256').update(content).digest('hex');
}

/** Two FNV-1a hashes with different primes. For caches, whose readers cannot wait for node:crypto. */
export function hashOf(text: string): [high: number, low: number] {
  let high = 0x811c9dc5 | 0;
  let low = high;
  for (let at = 0; at < text.length; at++) {
    high = Math.imul(high ^ text.charCodeAt(at), 0x01000193);
    low = Math.imul(low ^ text.charCodeAt(at), 0x5bd1e995);
    low ^= low >>> 15;
  }
  return [high, low];
}

/** The same, as part of a file name. */
export const hashedName = (text: string): string =>
  hashOf(text)
    .map((half) => (half >>> 0).toString(36))
    .join('-');
