import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { findFaults } from './translations/find-faults.js';

const ROOT = join(__dirname, '../..');
const CATALOGUES = 'packages/console/src/i18n/server';

/** They answer no request: their texts are for operators and programmers, in English. */
const NOT_TRANSLATED =
  /^packages\/(cli|console|limiter|simulators|platform\/src\/settings|connector-kit\/src\/(example|testing))\b|\/setup\/check-connectors\.ts$/;

const within = (folder, options) =>
  existsSync(join(ROOT, folder))
    ? readdirSync(join(ROOT, folder), options).map(
        (name) => `${folder}/${name.replaceAll('\\', '/')}`,
      )
    : [];

const packages = ['services', 'packages', 'packages/connectors']
  .flatMap((folder) => within(folder))
  .filter((folder) => existsSync(join(ROOT, folder, 'src')) && !NOT_TRANSLATED.test(folder));

describe('every text for people has a code and its Portuguese', () => {
  const sources = packages
    .flatMap((folder) => within(`${folder}/src`, { recursive: true }))
    .filter(
      (file) =>
        /(?<!\.test|generated)\.ts$|\/pt-BR\.json$/.test(file) && !NOT_TRANSLATED.test(file),
    );
  const files = [...sources, ...within(CATALOGUES)];
  const faults = findFaults(
    Object.fromEntries(files.map((file) => [file, readFileSync(join(ROOT, file), 'utf8')])),
  );

  test.each([...packages, ...within(CATALOGUES)])('in %s', (place) => {
    expect(
      faults.filter((it) => it.startsWith(`${place}/`) || it.startsWith(`${place}:`)).join('\n'),
    ).toBe('');
  });
});

describe('the check finds', () => {
  const SOURCE = 'services/a/src/a.ts';
  const CATALOGUE = `${CATALOGUES}/a.json`;
  const sound = "message('full', `Only ${most} fit.`, { most });";
  const faultsWith = (source, catalogue, others) =>
    findFaults({
      [SOURCE]: `${sound}\n${source}`,
      [CATALOGUE]: JSON.stringify({ full: 'Só cabem {most}.', ...catalogue }),
      ...others,
    });

  test('nothing in a sound source', () => {
    expect(faultsWith(`fail(${sound.slice(0, -1)}); z.enum(['a']).min(1);`)).toEqual([]);
  });

  test.each([
    ["message('shut', 'Shut.')", 'shut has no Portuguese'],
    ["z.string().min(1, complaint('shut', 'is shut'))", 'shut has no Portuguese'],
    ["new Problem(409, 'shut', 'Shut.')", 'shut has no Portuguese'],
    ["notFound('locker')", 'locker_not_found has no Portuguese'],
    ["(thing: 'locker') => notFound(thing)", 'locker_not_found has no Portuguese'],
    ["message(code, 'Shut.')", 'the code is not written out'],
    ["message('full', `Only ${n} fit.`, { n })", 'full is not given {most}'],
    ["message('full', 'Full.', { most })", `full has another English text at ${SOURCE}:1`],
    ["new Problem(409, 'full', `Only ${most}.`)", 'a text with values needs message(…)'],
    ["fail('It broke')", '"It broke" has no code'],
    ['const why = `HTTP ${status}`; retry(why)', '"HTTP {}" has no code'],
    ["invalidField('name', 'is taken')", '"is taken" has no code'],
    ["rejected.push({ cause: 'It has no key' })", '"It has no key" has no code'],
    ["field.refine(isOdd, 'must be odd')", '"must be odd" has no code'],
    ["z.url({ error: 'must be a URL' })", '"must be a URL" has no code'],
    ["context.addIssue({ code: 'custom', message: 'is odd' })", '"is odd" has no code'],
  ])('the fault in %s', (source, fault) => {
    expect(faultsWith(source)).toContain(`${SOURCE}:2: ${fault}`);
  });

  test.each([
    [{ full: 'Só cabem {most.' }, 'full is not valid ICU'],
    [{ shut: 'Fechada.' }, 'shut is no longer used'],
  ])('the fault in the catalogue %j', (catalogue, fault) => {
    expect(faultsWith('', catalogue)).toEqual([expect.stringContaining(`${CATALOGUE}: ${fault}`)]);
  });

  test("a code that only another connector's catalogue has", () => {
    const connectors = {
      'packages/connectors/b/src/b.ts': "message('shut', 'Shut.')",
      'packages/connectors/b/src/pt-BR.json': '{"shut": "Fechada."}',
      'packages/connectors/c/src/c.ts': "message('shut', 'Shut.')",
    };
    expect(faultsWith('', {}, connectors)).toEqual([
      'packages/connectors/c/src/c.ts:1: shut has no Portuguese',
    ]);
  });
});
