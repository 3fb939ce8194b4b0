import { randomUUID } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { startSieg } from '@catraca/simulators';
import { unzipSync } from 'fflate';
import { afterTests } from '../support/after-tests.js';

export const MONTH = '2026-08';
const ROOMY = { callsPerWindow: 5000, pagesPerWindow: 5000, countsPerWindow: 5000 };

/** Every file under a folder, hidden ones too. */
export function pathsIn(folder) {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true }).filter((it) =>
    statSync(join(folder, it)).isFile(),
  );
}

const contents = (folder, paths) =>
  Object.fromEntries(paths.map((it) => [it, readFileSync(join(folder, it), 'latin1')]));

export const folderOf = ({ name }) => name.replace('/', '_');

function roleOf({ id }, { issuer, recipient, taker }) {
  if (taker === id) return 'Tomador';
  if (issuer === id) return 'Emitente';
  return recipient === id ? 'Destinatario' : undefined;
}

/** What the three folders must hold, worked out from the simulator alone. */
export function expectedFiles(vault) {
  const [archive, imports, cancelled] = [{}, {}, {}];
  const events = new Map(vault.events.map((it) => [it.document.key, it]));
  for (const company of vault.companies.filter(({ id }) => !vault.failing.has(id))) {
    const base = `2026/${folderOf(company)}`;
    for (const document of vault.documents.values()) {
      const { key, type, issuedAt, xml } = document;
      const role = roleOf(company, document);
      if (!role || !issuedAt.startsWith(MONTH) || vault.withheld.has(key)) continue;
      const places = [`08/${type}/${role}`, `08/${type}/xml_files`];
      if (role !== 'Emitente' && issuedAt < `${MONTH}-06`)
        places.push(`07/mes_anterior/${type}/${role}`);
      imports[`${key}.xml`] = xml.toString('latin1');
      for (const place of places) archive[`${base}/${place}/${key}.xml`] = imports[`${key}.xml`];
      if (!events.has(key)) continue;
      cancelled[`${key}_CANC.xml`] = events.get(key).xml.toString('latin1');
      archive[`${base}/08/Eventos/${key}_CANC.xml`] = cancelled[`${key}_CANC.xml`];
    }
  }
  return { archive, imports, cancelled };
}

/** A simulator, a connection to it, and the programs that empty its import folders. */
class Fixture {
  taken = { imports: {}, cancelled: {} };
  /** Files that an importer was handed for a second time. */
  repeats = [];

  constructor(
    readonly api,
    readonly sieg,
    readonly name,
  ) {}

  get dirs() {
    const { archiveDir, importDir, cancelledDir } = this.sieg.connection.settings;
    return { archive: archiveDir, imports: importDir, cancelled: cancelledDir };
  }

  run = (months = [MONTH]) => this.api.runJob(this.name, { months });

  report = (name, query = '') =>
    this.api.read(`/connections/${this.name}/reports/${name}?${query}`);

  /** Runs an action, and gives the job that it started once that has ended. */
  async act(action, input) {
    const { job } = await this.api.ok('POST', `/connections/${this.name}/actions/${action}`, input);
    return this.api.jobEnds(job);
  }

  async zip({ id }, month = MONTH) {
    const path = `/connections/${this.name}/reports/months/files/xmls?account=${id}&month=${month}`;
    const headers = { authorization: `Bearer ${this.api.token}` };
    const reply = await fetch(`${this.api.urlFor(path)}/api/v1${path}`, { headers });
    return unzipped(await reply.arrayBuffer());
  }

  async records(kind) {
    const lines = await this.api.lines(`/connections/${this.name}/records`);
    return lines.filter((it) => it.kind === kind);
  }

  async month({ id }, month = MONTH) {
    return (await this.records('month')).find((it) => it.account === id && it.key === month).data;
  }

  summary(company) {
    const folder = folderOf(company);
    return readFileSync(
      join(this.dirs.archive, `2026/${folder}/08/Resumo_Auditoria_${folder}_2026_08.txt`),
      'utf8',
    );
  }

  takeImports() {
    for (const [which, taken] of Object.entries(this.taken)) {
      const folder = this.dirs[which];
      const names = existsSync(folder)
        ? readdirSync(folder).filter((it) => it.endsWith('.xml'))
        : [];
      this.repeats.push(...names.filter((it) => it in taken));
      Object.assign(taken, contents(folder, names));
      for (const name of names) rmSync(join(folder, name));
    }
  }

  archivedXmls = () => pathsIn(this.dirs.archive).filter((it) => !/\.(xlsx|txt)$/.test(it));

  expectExactMatch() {
    this.takeImports();
    const archive = contents(this.dirs.archive, this.archivedXmls());
    expect({ archive, ...this.taken }).toEqual(expectedFiles(this.sieg.vault));
    expect(this.repeats).toEqual([]);
    expect([...pathsIn(this.dirs.imports), ...pathsIn(this.dirs.cancelled)]).toEqual([]);
  }
}

/** Returns a function that sets up a fixture, which lasts until its test ends. */
export function useFixtures(catraca) {
  const simulations = [];
  afterTests(() => Promise.all(simulations.splice(0).map((it) => it.close())));
  return async (options = {}, { settings = {}, ...fields } = {}) => {
    const folder = join(catraca.folder, randomUUID());
    const sieg = await startSieg({ ...ROOMY, companies: 1, month: MONTH, folder, ...options });
    simulations.push(sieg);
    const name = await catraca.api.connect({
      ...sieg.connection,
      settings: { ...sieg.connection.settings, ...settings },
      retry: { baseMs: 1, maxMs: 5 },
      ...fields,
    });
    return new Fixture(catraca.api, sieg, name);
  };
}

/** Writes files under a folder, by their paths there. */
export function writeFiles(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

export const sheetOf = (companies) =>
  ['CnpjCpf;Nome Tratado', ...companies.map(({ id, name }) => `${id};${name}`)].join('\r\n');

/** A ZIP's files by their paths, as text. */
export function unzipped(bytes) {
  const files = Object.entries(unzipSync(new Uint8Array(bytes)));
  return Object.fromEntries(files.map(([path, it]) => [path, Buffer.from(it).toString('latin1')]));
}

/** What the ZIP of a company's month must hold, worked out from the simulator alone. */
export function expectedZip(vault, { id }, month = MONTH) {
  const files = {};
  for (const { key, type, issuedAt, xml, issuer, recipient, taker } of vault.documents.values()) {
    const isOwn = [issuer, recipient, taker].includes(id);
    if (!isOwn || !issuedAt.startsWith(month) || vault.withheld.has(key)) continue;
    files[`${type}/${issuer === id ? 'Saída' : 'Entrada'}/${key}.xml`] = xml.toString('latin1');
    const event = vault.events.find((it) => it.document.key === key);
    if (event) files[`Cancelamentos/${key}_CANC.xml`] = event.xml.toString('latin1');
  }
  return files;
}
