export function sha256(content: string | Uint8Array): string {
  // Loaded on first use: it costs a hook more than the rest of its work.
  return process.getBuiltinModule('node:crypto').createHash('sha256').update(content).digest('hex');
}
