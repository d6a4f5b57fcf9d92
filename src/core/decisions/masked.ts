import { maskSecrets } from '../secrets/secrets';

/** Under the topic "Password", a choice is a secret that it would not be alone. */
export function withMaskedChoice<Decided extends { topic: string; choice: string }>(
  decision: Decided,
): Decided {
  const lead = `${decision.topic}: `;
  const masked = maskSecrets(lead + decision.choice);
  return masked.startsWith(lead) ? { ...decision, choice: masked.slice(lead.length) } : decision;
}

/** The same for lines of its entry, such as "Choice: …" and "Supersedes: …". */
export const maskFields = (topic: string, text: string): string =>
  text.replace(/(?<=: ).+/g, (choice) => withMaskedChoice({ topic, choice }).choice);
