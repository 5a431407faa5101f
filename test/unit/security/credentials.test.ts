import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { expect, it, vi } from 'vitest';
import { maskOf, secretsAmong } from '../../../src/main/core/testing/credentials';
import { code, openProject, requirements, testing } from '../../support/project';
import { commitAll, scratchRepository } from '../../support/scratch';

it.each([
  ['postgres://app:pw-1@db/hire', 'postgres://app:***@db/hire'],
  ['Authorization: Bearer abc.def', 'Authorization: Bearer ***'],
  ['DB_PASSWORD="pw-1" npm test', 'DB_PASSWORD="***" npm test'],
  ['newman --api-key pw-1 run', 'newman --api-key *** run'],
  ['psql --password "two words" hire', 'psql --password "***" hire'],
  ['redis://app:pw@1234@cache', 'redis://app:***@cache'],
  ['host=db password=pw-1', 'host=db password=***'],
  ['{"db_password": "pw-1"}', '{"db_password": "***"}'],
  ['X-Api-Key: pw-1', 'X-Api-Key: ***'],
  [`sent glpat-${'a1'.repeat(10)}.`, 'sent ***.'],
])('masks %s', (text, masked) => {
  expect(maskOf([])(text)).toBe(masked);
  expect(maskOf([])(masked)).toBe(masked);
});

it.each([
  'DB_PASSWORD=$DB_PASSWORD npm test --token "$TOKEN"',
  'http://localhost:3000/a@b',
  'npm_config_legacy_peer_deps_enabled',
  'rejects a wrong password: 401',
])('leaves %s', (text) => {
  expect(maskOf([])(text)).toBe(text);
});

it('masks what the cut of a long message leaves of a secret', () => {
  const mask = maskOf(['hush-0123456789']);
  expect(mask('got hush-0123…')).toBe('got ***…');
  expect(mask('got hush-01\n…\n3456789 back')).toBe('got ***\n…\n*** back');
});

it('takes for secrets only long values with a telling name', () => {
  const variables = {
    NPM_TOKEN: 'abcdef',
    PGPASSWORD: 'abcdefg',
    SSH_PRIVATE_KEY: 'line one\nline three',
    USE_TOKEN: 'true',
    TOKEN_FILE: '/etc/hire',
    PATH: '/usr/local/bin',
    BYPASS: 'everything',
  };
  expect(secretsAmong(variables)).toEqual(['line three', 'line one', 'abcdefg', 'abcdef']);
});

const textsUnder = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), 'utf8'));

const LEAKY = `import { test } from 'node:test';
const secret = process.env.HIRE_TOKEN;
const refuse = () => {
  throw new Error('refused ' + secret);
};
test('fare', refuse);
test('free', refuse);
test('paid', refuse);
test('signs in with ' + secret, refuse);
`;
const IN_TWO_CHUNKS = `const secret = process.env.HIRE_TOKEN;
process.stdout.write('using ' + secret.slice(0, 9));
setTimeout(() => console.log(secret.slice(9), process.env.TRACEBENCH_GIT_TOKEN), 100);
`;

it('PROMISE-7 stores no credential in a log, a record, a report or a pack', async () => {
  vi.stubEnv('HIRE_TOKEN', 'hush-пароль-1');
  vi.stubEnv('TRACEBENCH_GIT_TOKEN', 'hush-2');
  const suite = 'node say.mjs https://ci:hush-3@bench.test && node --test --test-reporter=junit >junit.xml';
  const files = { ...requirements(), ...code(), ...testing(suite), 'say.mjs': IN_TWO_CHUNKS };
  const project = await openProject(scratchRepository({ ...files, 'hire.test.mjs': LEAKY }));
  commitAll(project.write({ 'fare.mjs': '' }));
  await project.run();
  await project.ask('replay.run', { id: 'TC-01', at: 'HEAD~1' });
  const { base64 } = await project.ask('pack.make', { edition: 'internal', logs: 'all' });

  const pack = Object.values(unzipSync(Buffer.from(base64, 'base64'))).map((bytes) => strFromU8(bytes));
  const stored = textsUnder(join(project.folder, '.tracebench'));
  expect(stored.join()).toContain('refused ***');
  expect(stored.join()).toContain('signs in with ***');
  for (const kept of [stored, pack]) {
    expect(kept.join()).toContain('using *** undefined');
    expect(kept.join()).toContain('https://ci:***@bench.test');
    expect(kept.join().match(/.*hush.*/g)).toBeNull();
  }
});

it('keeps out of a pack a log whose credential was not known when it was written', async () => {
  const project = await openProject(
    scratchRepository({
      ...requirements(),
      ...code(),
      ...testing('echo hush-4 && node --test --test-reporter=junit >junit.xml'),
    }),
  );
  await project.run();
  vi.stubEnv('HIRE_TOKEN', 'hush-4');
  const { logs } = await project.ask('pack.plan', { edition: 'internal', logs: 'all' });
  expect(logs).toMatchObject([{ included: false, withheld: 'It holds a credential.' }]);
});
