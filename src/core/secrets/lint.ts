/** secretlint's recommended rules. They are called directly, since its runner is asynchronous and loads them all for any text. */
import type * as Preset from '@secretlint/secretlint-rule-preset-recommend';
import type { SecretLintRuleContext, SecretLintSourceCode } from '@secretlint/types';
import { hasStandInPassword, type SecretRange } from './patterns';

const LOGIN = /:\/\/[^\s:/]{1,256}:[^\s/@]{1,256}@/;

/** What a text must hold for a rule to find anything. Most hold none, and then the library is not loaded. */
export const CUES: Readonly<Record<string, RegExp>> = {
  aws: /secret_?access_?key/i,
  privatekey: /PRIVATE KEY/,
  npm: /npm_\w{36}/,
  basicauth: LOGIN,
  slack: /x(?:ox[bpaor]|app)-|hooks\.slack\.com/i,
  sendgrid: /SG\.\w+\./,
  shopify: /shp(?:pa|ca|at|ss)_/,
  github: /gh[pousr]_|github_pat_/,
  openai: /T3BlbkFJ/,
  anthropic: /sk-ant-api/,
  linear: /lin_api_/,
  '1password': /ops_ey/,
  'database-connection-string': LOGIN,
};
const ANY_CUE = new RegExp([...new Set(Object.values(CUES))].map(({ source }) => source).join('|'), 'i');

/** Some of the patterns slow down sharply on long input, so they see the text in overlapping windows. */
const WINDOW = 16_384;
const OVERLAP = 4_096;

function rules(): typeof Preset.rules {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- loaded on demand
  return (require('@secretlint/secretlint-rule-preset-recommend') as typeof Preset).rules;
}

function rangesIn(content: string, offset: number): SecretRange[] {
  const ranges: SecretRange[] = [];
  for (const rule of rules()) {
    const name = rule.meta.id.replace('@secretlint/secretlint-rule-', '');
    if (!CUES[name]?.test(content)) continue;
    const report: SecretLintRuleContext['report'] = ({ range: [start, end] }) => {
      if (!hasStandInPassword(content.slice(start, end)))
        ranges.push({ start: offset + start, end: offset + end, kind: `${name} credential` });
    };
    const context = { report, createTranslator: () => () => undefined } as unknown as SecretLintRuleContext;
    void rule
      .create(context, {})
      .file?.({ content, filePath: 'text.md', ext: '.md' } as SecretLintSourceCode);
  }
  return ranges;
}

export function lint(text: string): SecretRange[] {
  const windows: SecretRange[][] = [];
  for (let offset = 0; offset === 0 || offset + OVERLAP < text.length; offset += WINDOW - OVERLAP) {
    const content = text.slice(offset, offset + WINDOW);
    if (ANY_CUE.test(content)) windows.push(rangesIn(content, offset));
  }
  return windows.flat();
}
