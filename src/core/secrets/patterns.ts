export interface SecretRange {
  start: number;
  end: number;
  /** What it looks like; never the secret itself. */
  kind: string;
}

/** Shapes that secretlint's preset leaves out, or knows only at one exact length. */
const SHAPES: Record<string, RegExp> = {
  'AWS access key': /A[KS]IA(?<![A-Za-z0-9].{4})[A-Z0-9]{16}(?![A-Za-z0-9])/g,
  'GitHub token': /g(?<![A-Za-z0-9].)(?:h[pousr]_[A-Za-z0-9]{30,255}|ithub_pat_\w{40,255})/g,
  'API key':
    /(?<![\w-])(?:sk-(?:ant-|proj-)?|[sr]k_live_|glpat-|hf_|xox[abprs]-)(?=[\w-]{0,80}\d)(?=[\w-]{0,80}[A-Za-z0-9]{12})[\w-]{20,255}/g,
  'Google API key': /\bAIza[\w-]{35}/g,
  'JSON web token': /(?<![\w-])eyJ[\w-]{10,2000}\.eyJ[\w-]{10,4000}\.[\w-]{10,2000}/g,
  'private key':
    /-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:\r?\n|\\n| (?=\w{16}))(?:[\w+/=\s>:,\\]|(?<!-)-(?!-)){0,8000}/g,
  'bearer token': /(?<=\bBearer )(?=[\w.~+/-]{0,80}\d)[\w.~+/-]{24,2000}/g,
  // Titles and briefings cut long lines, and what is left of a token is too short for its own shape.
  'start of a token':
    /\b(?:gh[pousr]_|github_pat_|sk-ant-|sk-proj-|[sr]k_live_|glpat-|xox[abprs]-|AKIA|AIza|eyJ)[\w.-]{8,4000}(?=…)/g,
};

/** Between a name and its value: a colon, an equals sign, "is", or the border of a table cell. */
const IS = '["\'`*]{0,3} {0,3}(?:[:=：|]|(?<= )is(?= `)|[是为為])[ "\'`*]{0,6}';
const KEY = new RegExp(
  `(?:secret|(?:api|access|secret|private|master|signing|encryption|app)[ _-]?key|token|密[钥鑰]|令牌|토큰|api ?키|トークン|apiキー)${IS}([\\w!#%&+/=@^~-]{12,255})`,
  'gi',
);
const PASSWORD = new RegExp(
  `(?:passw(?:or[dt]|d)|passphrase|[_-](?:pass|pwd?)|mot de passe|密[码碼]|口令|비밀번호|パスワード)${IS}([\\w!#%&+/=@^~-][\\w!#$%&+/=@^~-]{7,255})(?![\\w(]|\\.\\w)`,
  'gi',
);
const PLACEHOLDER = /example|placeholder|changeme|your[_-]|redacted|x{6}/i;

const isSpeakable = (word: string): boolean => /[aeiouy]/i.test(word) && !/[^aeiouy]{5}|q[^ul]/i.test(word);

/** Words in camel case with a short number, as code names things: `oauth2Client`, `hashPasswordV2`. */
function isIdentifier(run: string): boolean {
  if (!/^[a-z][a-z\d]*$/i.test(run) || !/[a-z\d][A-Z]/.test(run) || /\d{4}|123|\d\D+\d+\D+\d/.test(run))
    return false;
  const pieces = run.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g) ?? [];
  const words = pieces.filter((piece) => /[a-z]{2}/.test(piece) && piece.length >= 3 && isSpeakable(piece));
  const [letters, inWords] = [pieces.join('').length, words.join('').length];
  // What is left over is a short abbreviation, such as the "S" of S3 or the "V" of V2.
  return (
    words.some(({ length }) => length >= 5) && letters - inWords <= 4 && inWords >= 3.5 * pieces.length - 5
  );
}

/** `tokens-from-keycloak-v24`: no part of it is random. */
const isPhrase = (value: string): boolean =>
  value
    .split(/[._~+/-]/)
    .every((run) => /^(?:[A-Z]?[a-z]{0,15}|[A-Z]{0,15})\d{0,4}$/.test(run) || isIdentifier(run)) &&
  /[g-z]/i.test(value);

/** A value is taken for a secret, and not for a name or a path, when it mixes letters and digits in a long run. */
function looksRandom(value: string, shortestRun = 10): boolean {
  return value
    .split(/[_/-]/)
    .some((run) => run.length >= shortestRun && /\d/.test(run) && /[a-z]/i.test(run) && !isIdentifier(run));
}

/** A branch or a file may begin like a key, as `hf_transformers_finetune_v2` does. */
const isWords = (value: string): boolean =>
  !value.split(/[_-]/).some((run) => run.length >= 12 && /.[A-Z\d]/.test(run));

const HARMLESS: Record<string, (value: string) => boolean> = { 'API key': isWords, 'bearer token': isPhrase };

/** People choose shorter passwords than machines choose keys. */
function looksLikePassword(value: string): boolean {
  // `SuperSecret1` is how people make one up.
  if (/^[A-Za-z][a-z]+(?:[A-Z][a-z]+){1,7}\d+$/.test(value)) return true;
  return looksRandom(value, 8) && !/^(?:argon2|pbkdf2|sha\d|[a-z]+(?:256|512)$)/i.test(value);
}

/** In an address nothing but a password stands there, also when it reads like a name. */
const looksLikeLogin = (value: string): boolean =>
  looksLikePassword(value) || (/\d/.test(value) && isIdentifier(value));

/** True for an address with a stand-in for its password, as in `postgres://postgres:postgres@localhost`. */
export function hasStandInPassword(address: string): boolean {
  const [, user, password = ''] = /:\/\/([^\s:/@]{0,100}):([^\s/@]{1,255})@/.exec(address) ?? [];
  return password === user || /^(?:pass(?:word)?|secret|\*+|[$<{].*)$/i.test(password);
}

export function matchSecretShapes(text: string): SecretRange[] {
  const ranges: SecretRange[] = [];
  for (const [kind, shape] of Object.entries(SHAPES)) {
    for (const { 0: value, index } of text.matchAll(shape)) {
      if (!PLACEHOLDER.test(value) && !HARMLESS[kind]?.(value))
        ranges.push({ start: index, end: index + value.length, kind });
    }
  }
  const addValues = (pattern: RegExp, isSecret: (value: string) => boolean): void => {
    for (const { 0: whole, 1: value = '', index } of text.matchAll(pattern)) {
      const end = index + whole.length;
      if (isSecret(value) && !PLACEHOLDER.test(value))
        ranges.push({ start: end - value.length, end, kind: 'password or key' });
    }
  };
  addValues(KEY, looksRandom);
  addValues(PASSWORD, looksLikePassword);
  addValues(/:\/\/[^\s:/@]{0,100}:([^\s/@$<{][^\s/@]{7,255})(?=@)/g, looksLikeLogin);
  return ranges;
}
