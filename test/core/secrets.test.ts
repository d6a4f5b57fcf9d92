import assert from 'node:assert/strict';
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
