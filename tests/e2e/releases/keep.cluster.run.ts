// `npm run keep-release` runs this once for each release. It is no part of `npm test`.
import { existsSync } from 'node:fs';
import { cp, mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { dump } from '../support/dumps.js';
import { Installation } from './installation.js';
import { readJson, RELEASES_FOLDER, ROOT } from './releases.js';
import { writeData } from './write-data.js';

const { version } = readJson(ROOT, 'package.json');
const [embedded, mysql] = [new Installation('embedded'), new Installation('mysql')];
afterAll(() => Promise.all([embedded.dispose(), mysql.dispose()]));

test(`keep the contract and a data set of ${version}`, async () => {
  const kept = join(RELEASES_FOLDER, version);
  if (existsSync(kept)) throw new Error(`${version} is kept already. Raise the version first.`);

  await Promise.all([embedded.prepare(), mysql.prepare()]);
  const facts = { embedded: await writeData(embedded), mysql: await writeData(mysql) };
  const draft = join(embedded.folder, 'release');
  await mkdir(join(draft, 'embedded'), { recursive: true });
  for (const name of await readdir(embedded.dataDir)) {
    const bytes = await readFile(join(embedded.dataDir, name));
    await writeFile(join(draft, 'embedded', `${name}.gz`), gzipSync(bytes, { level: 9 }));
  }
  await dump(mysql.databaseUrl, join(draft, 'mysql.sql'));
  await writeFile(join(draft, 'facts.json'), `${JSON.stringify(facts, null, 2)}\n`);
  await cp(join(ROOT, 'docs/contract'), draft, { recursive: true });
  await cp(draft, kept, { recursive: true });
});
