import { Sandbox } from './sandbox';

export const state = (marker: string) => `# Handoff\n\n## Next steps\n- ${marker}\n`;

/** A project whose archive holds `bodies` as H-0001 onwards. */
export async function ledgerWith(...bodies: (string | Uint8Array)[]) {
  const box = new Sandbox();
  for (const body of bodies) await archive(box, body);
  return box;
}

export async function archive(box: Sandbox, body: string | Uint8Array, input = {}) {
  box.write('HANDOFF.md', body);
  return (await box.call('close', input)).anchor;
}

export async function raw(box: Sandbox, anchor: string) {
  return Buffer.from((await box.call('show', { anchor, raw: true })).base64, 'base64');
}

export async function anchors(box: Sandbox) {
  return (await box.call('log')).entries.map(({ anchor }) => anchor).reverse();
}

/** The text of every entry, oldest first. */
export async function archivedTexts(box: Sandbox) {
  return Promise.all(
    (await anchors(box)).map(async (anchor) => (await box.call('show', { anchor, raw: true })).text),
  );
}

/** `severity code` of each finding about the archive and its index. */
export async function findings(box: Sandbox, input = {}) {
  const { findings } = await box.call('check', input);
  return findings
    .filter(({ code }) => !/^(?:handoff|encoding)-/.test(code))
    .map(({ severity, code }) => `${severity} ${code}`);
}

export const edit = (box: Sandbox, path: string, from: string | RegExp, to: string) =>
  box.write(path, box.read(path).replace(from, to));

export const utf16 = (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le');
