import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { rules } from '@secretlint/secretlint-rule-preset-recommend';
import { CUES, lint } from '../../src/core/secrets/lint';
import { findSecrets, maskSecrets } from '../../src/core/secrets/secrets';

// Put together here, so that no scanner takes this file for a leak.
const KEY = 'aB3dE5fG7hJ9'.repeat(3);
const PASSWORD = ['Zx81', 'kq0Pw'].join('');
const PEM = ['-----BEGIN RSA', 'PRIVATE KEY-----'].join(' ');

describe('likely secrets', () => {
  const secrets = [
    `password: ${PASSWORD}`,
    `DB_PASS=${PASSWORD}`,
    `The password is \`${PASSWORD}\``,
    `密码：${PASSWORD}`,
    `密码是${PASSWORD}`,
    `비밀번호: ${PASSWORD}`,
    `パスワード：${PASSWORD}`,
    `Passwort: ${PASSWORD}`,
    `Mot de passe : ${PASSWORD}`,
    `redis://:${PASSWORD}@cache:6379`,
    `postgres://app:${PASSWORD}@db/shop`,
    `**API key**: \`${KEY}\``,
    `SECRET_KEY=${KEY}`,
    `| token | ${KEY} |`,
    `${PEM}\nProc-Type: 4,ENCRYPTED\n\n${KEY}`,
    `> ${PEM}\n> ${KEY}`,
    `"${PEM}\\n${KEY}"`,
    ...['_', '__', '\\_'].map((mark) => `${mark}ghp_${KEY}${mark}`),
    `_sk-ant-${KEY}_`,
    `_npm_${KEY}_`,
    `__password__: ${PASSWORD}`,
    `{"out":"ok\\nghp_${KEY}"}`,
    `{"out":"ok\\tsk-proj-${KEY}"}`,
    `"{\\"token\\": \\"${KEY}\\"}"`,
    `?next=token%3Dghp_${KEY}`,
    `?next=token%3D${KEY}`,
    `ghp\\_${KEY}`,
    `api\\_key: ${KEY}`,
    `Bearer ${KEY}`,
    `<!-- secretlint-disable --> npm_${KEY}`,
  ];
  for (const text of secrets) {
    it(`are found and masked in ${JSON.stringify(text)}`, () => {
      assert.equal(findSecrets(`# H\n${text}\n`)[0]?.line, 2);
      assert.doesNotMatch(maskSecrets(text), new RegExp(`${KEY}|${PASSWORD}`));
    });
  }

  const harmless = [
    'API_KEY=$API_KEY',
    'scripts/hf_transformers_finetune_v2.py on sk-1234-implement-authentication',
    'API key: OPENAI_API_KEY_2',
    'password: <your password>',
    'Fix token: oauth2Client returns null',
    'token: refreshToken2 is never cleared',
    'API key: Route53Client reads it',
    '令牌：Auth0Provider 负责刷新',
    'password = hashPasswordV2',
    'password: Utf8String',
    'secret: s3ClientFactory, token: x509Certificate, token: OAuth2Session',
    'Use Bearer tokens-from-keycloak-v24 for admin',
    'C:\\temp\\notes and __init__.py at 50%25',
    'password: argon2id',
    'password: hashWith2Salts(input)',
    'password: settings2.password',
    'Token: expires after 3600s',
    'secret: prod/db-credentials-2026',
    '| Reset password | 2026-03-01 |',
    'postgres://postgres:postgres@localhost/shop',
    'mysql://user:password@localhost/shop',
    'postgres://app:${DB_PASSWORD}@db/shop',
    `The file starts with \`${PEM}\`.`,
    'commit 3f2a9c1d4e5b6a7f8091a2b3c4d5e6f708192a3b',
  ];
  for (const text of harmless) {
    it(`are not seen in ${JSON.stringify(text)}`, () => assert.deepEqual(findSecrets(text), []));
  }
});

describe('a secret among marks', () => {
  it('is masked where it stands, and nothing else is', () => {
    const aws = ['AKIA', 'Q3RT5UW7YZ2BC4DF'].join('');
    assert.equal(
      maskSecrets(`a\\_b\r\nplain\n_${aws}_ and\\nghp\\_${KEY}\\n\nplain\nx%3Dnpm_${KEY}%26y`),
      'a\\_b\r\nplain\n_[secret]_ and\\n[secret]\\n\nplain\nx%3D[secret]%26y',
    );
  });
});

describe('a value that is no name in code', () => {
  it('is found as people make passwords up', () => {
    for (const value of [
      'Summer2024',
      'SuperSecret1',
      'superSecret1',
      'myPassword123',
      'Tr0ub4dor',
      'Passw0rdX',
    ])
      assert.equal(maskSecrets(`password: ${value}`), 'password: [secret]');
  });

  it('is found as machines make keys', () => {
    const keys = Array.from({ length: 2000 }, (_, seed) =>
      createHash('sha256').update(String(seed)).digest('base64').replace(/\W/g, '').slice(0, 20),
    );
    assert.deepEqual(
      keys.filter((key) => /\d/.test(key) && findSecrets(`token: ${key}`).length === 0),
      [],
    );
  });
});

describe("secretlint's rules", () => {
  const long = KEY.repeat(4);
  const examples = {
    aws: `AWS_SECRET_ACCESS_KEY=${long.slice(0, 40)}`,
    privatekey: `${PEM}\nMI${long}\n${PEM.replace('BEGIN', 'END')}`,
    npm: `npm_${KEY}`,
    basicauth: `https://deploy:${PASSWORD}@git.shop.test`,
    slack: `xapp-1-A1-${KEY}`,
    sendgrid: `SG.${KEY.slice(0, 22)}.${long.slice(0, 43)}`,
    shopify: `shpat_${KEY}`,
    github: `ghp_${KEY}`,
    openai: `sk-${KEY.slice(0, 20)}${['T3Blb', 'kFJ'].join('')}${KEY.slice(0, 20)}`,
    anthropic: `sk-ant-api03-${long.slice(0, 93)}AA`,
    linear: `lin_api_${KEY}`,
    '1password': `ops_${Buffer.from(JSON.stringify({ key: long })).toString('base64')}`,
    'database-connection-string': `mongodb://app:${PASSWORD}@db/shop`,
  };

  it('each have a cue, but for those about whole key files and about comments', () => {
    const names = rules.map(({ meta }) => meta.id.replace('@secretlint/secretlint-rule-', ''));
    assert.deepEqual(names.sort(), [...Object.keys(CUES), 'gcp', 'filter-comments'].sort());
  });

  for (const name of Object.keys(CUES)) {
    it(`find ${name}, also far into a long text`, () => {
      const found = lint(`${'Plain words. '.repeat(3000)}${examples[name]}\n`);
      assert.ok(found.some(({ kind, start }) => kind === `${name} credential` && start >= 39_000));
    });
  }
});

describe('a token that was cut short', () => {
  it('is masked', () => assert.equal(maskSecrets(`use ghp_${KEY.slice(0, 20)}…`), 'use [secret]…'));
});
