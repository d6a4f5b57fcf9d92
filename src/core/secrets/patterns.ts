export interface SecretRange {
  start: number;
  end: number;
  /** What it looks like; never the secret itself. */
  kind: string;
}

/** Shapes that secretlint's preset leaves out, or knows only at one exact length. */
const SHAPES: Record<string, RegExp> = {
  'AWS access key': /\b(?:AKIA|ASIA)[A-Z0-9]{16}\b/g,
  'GitHub token': /\b(?:gh[pousr]_[A-Za-z0-9]{30,255}|github_pat_\w{40,255})/g,
  'API key':
    /(?<![\w-])(?:sk-(?:ant-|proj-)?|[sr]k_live_|glpat-|hf_|xox[abprs]-)(?=[\w-]{0,80}\d)(?=[\w-]{0,80}[A-Za-z0-9]{12})[\w-]{20,255}/g,
  'Google API key': /\bAIza[\w-]{35}/g,
  'JSON web token': /(?<![\w-])eyJ[\w-]{10,2000}\.eyJ[\w-]{10,4000}\.[\w-]{10,2000}/g,
  'private key': /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----\s{1,20}[A-Za-z0-9+/=\s]{16,8000}/g,
  'bearer token': /(?<=\bBearer )(?=[\w.~+/-]{0,80}\d)[\w.~+/-]{24,2000}/g,
};

const ASSIGNMENT =
  /(?:password|passwd|secret|api[_-]?key|access[_-]?key|token|密码|密碼|密钥|비밀번호)["'`*]{0,3} {0,3}[:=：][ "'`*]{0,6}([\w!#%&+/=@^~-]{12,255})/gi;
const PLACEHOLDER = /example|placeholder|changeme|your[_-]|redacted|x{6}/i;

/** A value is taken for a secret, and not for a name or a path, when it mixes letters and digits in a long run. */
function looksRandom(value: string): boolean {
  return value.split(/[_/-]/).some((run) => run.length >= 10 && /\d/.test(run) && /[a-z]/i.test(run));
}

export function matchSecretShapes(text: string): SecretRange[] {
  const ranges: SecretRange[] = [];
  for (const [kind, shape] of Object.entries(SHAPES)) {
    for (const { 0: value, index } of text.matchAll(shape)) {
      if (!PLACEHOLDER.test(value)) ranges.push({ start: index, end: index + value.length, kind });
    }
  }
  for (const { 0: whole, 1: value = '', index } of text.matchAll(ASSIGNMENT)) {
    const end = index + whole.length;
    if (looksRandom(value) && !PLACEHOLDER.test(value)) {
      ranges.push({ start: end - value.length, end, kind: 'password or key' });
    }
  }
  return ranges;
}
