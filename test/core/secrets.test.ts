import assert from 'node:assert/strict';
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
  ];
  for (const text of secrets) {
    it(`are found and masked in ${JSON.stringify(text)}`, async () => {
      assert.equal((await findSecrets(`# H\n${text}\n`))[0]?.line, 2);
      assert.doesNotMatch(await maskSecrets(text), new RegExp(`${KEY}|${PASSWORD}`));
    });
  }

  const harmless = [
    'API_KEY=$API_KEY',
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
    it(`are not seen in ${JSON.stringify(text)}`, async () => assert.deepEqual(await findSecrets(text), []));
  }
});
