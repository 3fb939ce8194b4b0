import { randomUUID } from 'node:crypto';
import { mkdirSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeSiegCompany, makeSiegEvent } from '@catraca/simulators';
import { zipSync } from 'fflate';
import { expectedZip, MONTH, pathsIn, useFixtures, writeFiles } from './fixture.js';

const namesOf = (documents, ending = '') =>
  documents.map(({ key }) => `${key}${ending}.xml`).sort();

/** Changes if a file is written, replaced or moved. */
const stampsOf = (folder, paths) =>
  paths.map((path) => {
    const { ino, mtimeMs } = statSync(join(folder, path));
    return [path, ino, mtimeMs];
  });

function taken(fixture) {
  fixture.takeImports();
  expect(fixture.repeats).toEqual([]);
  const { imports, cancelled } = fixture.taken;
  return { imports: Object.keys(imports).sort(), cancelled: Object.keys(cancelled).sort() };
}

export function adoption(catraca) {
  const { api } = catraca;
  const setUp = useFixtures(catraca);

  test.concurrent(
    'files are known by their content, and only later ones are delivered',
    async () => {
      const base = join(catraca.folder, randomUUID());
      const old = join(base, 'old');
      const fixture = await setUp({ documentsPerCompany: 0 }, { settings: { oldArchiveDir: old } });
      const { vault, gate } = fixture.sieg;
      const [company, newcomer] = [vault.companies[0], makeSiegCompany(5)];
      const [june, july] = ['2026-06', '2026-07'].map((it) => vault.upload(company, 2, it));
      const august = vault.upload(company, 9);
      const [wide, cut, holed, unsigned, linked, changed, accented, ...zipped] = august;
      const [stranger] = vault.upload(newcomer, 1, '2026-06');
      const [early, late] = [
        makeSiegEvent(june[0]),
        makeSiegEvent(june[1], { happenedAt: `${MONTH}-02T09:00:00-03:00` }),
      ];
      vault.events.push(early, late);

      expect((await fixture.act('adopt', { importedUntil: '07/2026' })).failures).toMatchObject([
        { task: old, cause: 'It cannot be read (ENOENT)' },
      ]);
      expect((await fixture.run()).failures).toMatchObject([{ code: 'sieg_adopt_first' }]);
      expect((await fixture.report('months')).notices).toMatchObject([
        { link: { action: 'adopt' } },
      ]);

      const hole = holed.xml.indexOf('Com');
      writeFiles(base, {
        'old/2019/NOTA 1.XML': june[0].xml,
        'old/2019/cópia de NOTA 1.xml': june[0].xml,
        'old/sem extensão': june[1].xml,
        [`old/a/b/c/${july[1].key}.xml`]: july[0].xml,
        'old/a/nota.txt': july[1].xml,
        'old/eventos/1.xml': early.xml,
        'old/eventos/2.xml': late.xml,
        'old/wide.xml': Buffer.from(`\ufeff${wide.text.replace('\ufeff', '')}`, 'utf16le'),
        'old/cut.xml': cut.xml.subarray(0, -30),
        'old/empty.xml': '',
        'old/holed.xml': Buffer.from(holed.xml).fill(0, hole, hole + 12),
        'old/unsigned.xml': unsigned.text.replace(
          /<(f:)?prot.Fe>.*prot.Fe>|<(f:)?protCTe>.*protCTe>/,
          '',
        ),
        'old/changed.xml': changed.xml,
        'old/agosto.zip': zipSync(
          Object.fromEntries(zipped.map(({ xml }, n) => [`${n}.xml`, xml])),
        ),
        'old/stranger.xml': stranger.xml,
        'old/danfe.pdf': '%PDF-1.4',
        'old/nfse.xml': '<CompNfse/>',
        'outside/linked.xml': linked.xml,
      });
      symlinkSync(join(base, 'outside'), join(old, 'link'));
      const before = stampsOf(old, pathsIn(old));
      const inLatin1 = (path) => Buffer.concat([Buffer.from(old), Buffer.from(path, 'latin1')]);
      mkdirSync(inLatin1('/Saída'));
      writeFileSync(inLatin1('/Saída/ação.xml'), accented.xml);

      const job = await fixture.act('adopt', { importedUntil: '07/2026' });
      expect(job.counts).toEqual({
        ...{ 'files.imported': 6, 'files.later': 6 },
        ...{ 'files.ofOthers': 1, 'files.ofOtherKinds': 2 },
      });
      expect(
        Object.fromEntries(job.failures.map((it) => [it.task.slice(old.length), it.code])),
      ).toEqual({
        '/cut.xml': 'xml_malformed',
        '/empty.xml': 'not_xml',
        '/holed.xml': 'sieg_has_hole',
        '/unsigned.xml': 'sieg_no_protocol',
        '/link': 'sieg_link',
      });
      expect(taken(fixture)).toEqual({
        imports: namesOf([wide, changed, accented, ...zipped]),
        cancelled: namesOf([june[1]], '_CANC'),
      });
      expect(Object.values(gate.calls)).toEqual(Array(6).fill(0));
      const { items, notices } = await fixture.report('months', 'from=06/2026&to=08/2026');
      expect(notices).toEqual([]);
      expect(items.map(({ state, nfe, cte }) => [state, nfe + cte])).toEqual(
        [2, 2, 5].map((count) => ['adopted', count]),
      );
      expect(await fixture.zip(company, '2026-06')).toEqual({
        ...expectedZip(vault, company, '2026-06'),
        'LEIA-ME.txt': expect.stringContaining('podem faltar documentos'),
      });

      expect((await fixture.run(['2026-06', '2026-07'])).counts).toMatchObject({
        'months.complete': 2,
      });
      expect(gate.calls).toMatchObject({ page: 0, document: 0 });
      expect(
        stampsOf(
          old,
          before.map(([path]) => path),
        ),
      ).toEqual(before);
      writeFileSync(join(old, 'changed.xml'), cut.xml);
      expect((await fixture.run()).counts).toMatchObject({ 'months.complete': 1, copied: 4 });
      expect(taken(fixture).imports).toEqual(namesOf(august));

      // The month was given wrongly: July had not been imported after all.
      await fixture.act('adopt', { importedUntil: '06/2026' });
      expect(taken(fixture).imports).toEqual(namesOf([...july, ...august]));

      await api.ok('POST', `/connections/${fixture.name}/accounts`, newcomer);
      await fixture.act('retry', { company: newcomer.id, month: '2026-06' });
      expect(await fixture.zip(newcomer, '2026-06')).toEqual(
        expectedZip(vault, newcomer, '2026-06'),
      );
      expect(taken(fixture).imports).toEqual(namesOf([...july, ...august]));
      rmSync(old, { recursive: true });
      expect(await fixture.zip(company, '2026-07')).toEqual(expectedZip(vault, company, '2026-07'));
    },
  );

  test.concurrent(
    "the office's own files in the archive's places are never overwritten",
    async () => {
      const fixture = await setUp({ documentsPerCompany: 0 });
      const { vault, gate } = fixture.sieg;
      const [company] = vault.companies;
      const documents = vault.upload(company, 3);
      const [good, damaged, waiting] = documents;
      const { archive, imports } = fixture.dirs;
      const month = `2026/${company.name}/08`;
      const theirs = {
        [`${month}/${good.type}/xml_files/${good.key}.xml`]: good.xml,
        [`${month}/${damaged.type}/xml_files/${damaged.key}.xml`]: '<cteProc>',
        [`${month}/Resumo_Auditoria_${company.name}_2026_08.txt`]: 'Anos de anotações',
        [`${month}/NFe/Relatorio_NFe_${company.name}_08_2026.xlsx`]: 'Com comentários',
      };
      writeFiles(archive, theirs);
      writeFiles(imports, { [`${waiting.key}.xml`]: waiting.xml });
      const stamps = () => [
        stampsOf(archive, Object.keys(theirs)),
        stampsOf(imports, namesOf([waiting])),
      ];
      const before = stamps();

      await fixture.act('adopt', { importedUntil: MONTH });
      expect((await fixture.run()).status).toBe('completed');
      const { page, document } = gate.calls;
      expect((await fixture.run()).status).toBe('completed');
      expect(gate.calls).toMatchObject({ page, document });
      expect(stamps()).toEqual(before);
      expect(taken(fixture).imports).toEqual(namesOf([damaged, waiting]));
      const summary = join(archive, month, `Resumo_Auditoria_${company.name}_2026_08_catraca.txt`);
      expect(readFileSync(summary, 'utf8')).toContain('No arquivo: 2');
      expect(await fixture.zip(company)).toEqual(expectedZip(vault, company));

      const path = `/connections/${fixture.name}/actions/adopt`;
      for (const input of [
        {},
        { importedUntil: '2099-01' },
        { importedUntil: MONTH, folder: '..' },
      ]) {
        expect((await api.post(path, input)).status).toBe(400);
      }
    },
  );
}
