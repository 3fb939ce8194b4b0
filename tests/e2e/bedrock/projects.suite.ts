import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { request } from 'node:http';
import { join } from 'node:path';
import { readSheet } from 'read-excel-file/node';
import { isCluster } from '../support/deployment.js';
import { eventually } from '../support/eventually.js';
import { documentPath, marker, pdfOf, projectOf, quotesOf, upload, useBedrock } from './support.js';

const WAITING = { waiting: { reason: 'uploads' } };

export function projects(catraca) {
  const { api } = catraca;
  const connect = useBedrock(api);
  const arriving = async (project) => (await api.read(`/projects/${project}`)).arriving;

  /** Sends the first half of a file, as any program's `PUT` does on a slow line. */
  async function beginUpload(project, name, text) {
    const path = documentPath(project, name);
    const headers = { authorization: `Bearer ${api.token}`, 'content-length': text.length };
    const sending = request(`${api.urlFor(path)}/api/v1${path}`, { method: 'PUT', headers });
    sending.on('error', () => undefined).write(text.slice(0, 9));
    await eventually(async () => expect(await arriving(project)).toContain(name));
    return {
      hangUp: () => sending.destroy(),
      async finish() {
        const [reply] = await once(sending.end(text.slice(9)), 'response');
        expect(reply.resume().statusCode).toBe(201);
      },
    };
  }

  test.concurrent(
    'a job waits for files that are being sent, and names one that never came',
    async () => {
      const project = await projectOf(api, { 'a.txt': marker('a') });
      const bedrock = await connect();
      const slow = await beginUpload(project, 'b.txt', marker('b'));
      const lost = await beginUpload(project, 'c.txt', marker('c'));
      const job = await bedrock.start(project);
      await api.jobReaches(job, WAITING);
      await slow.finish();
      expect([await arriving(project), bedrock.runtime.calls]).toEqual([['c.txt'], []]);

      lost.hangUp();
      const { status, report } = await bedrock.finish(job);
      expect(quotesOf(report)).toEqual([marker('a'), marker('b')]);
      expect(status.status).toBe('completed_with_failures');
      expect((await api.read(`/jobs/${job}/report/unread`)).items).toMatchObject([
        { subject: 'c.txt', messages: [{ code: 'upload_unfinished' }] },
      ]);
    },
  );

  test('a question waits between the files of an announced upload, until its sender has gone', async () => {
    const project = randomUUID();
    await api.ok('POST', '/projects', { name: project });
    expect((await api.post('/projects', { name: project })).body.reason).toBe('project_exists');
    expect((await api.post('/projects', { name: '..' })).status).toBe(400);
    const names = ['ação.txt'.normalize('NFD'), 'gone.txt', 'no\nname'];
    await api.ok('POST', `/projects/${project}/uploads`, { names });
    const bedrock = await connect();
    const { id } = (await bedrock.ask(project, 'What is owed?', { waitSeconds: 0 })).body;
    await api.jobReaches(id, WAITING);
    await upload(api, project, 'ação.txt', marker('late'));
    expect(await arriving(project)).toEqual(['gone.txt']);

    await catraca.sql('sync', `UPDATE sync_uploads SET expiresAt = 1 WHERE project = '${project}'`);
    expect((await bedrock.finish(id)).report).toMatchObject({
      answer: marker('late'),
      unreadDocuments: [{ name: 'gone.txt' }],
    });
  });

  test.concurrent('with replace=false, of two files with one name only one is kept', async () => {
    const project = await projectOf(api, { 'other.txt': 'Other.' });
    const path = documentPath(project, 'a.txt');
    const texts = ['First.', 'The second.'];
    const put = (text) => api.send('PUT', `${path}?replace=false`, text);
    const replies = await Promise.all(texts.map(put));
    expect(replies.map(({ status }) => status).sort()).toEqual([201, 409]);
    const kept = texts[replies.findIndex(({ status }) => status === 201)];
    expect(await api.read(`/projects/${project}`)).toMatchObject({
      documents: 2,
      characters: 'Other.'.length + kept.length,
    });
    expect((await put(kept)).status).toBe(200);
  });

  test.concurrent(
    'a report is in date order and in Portuguese, and its citations open',
    async () => {
      const pages = ['A mora começou em 02/01/2026. Nada foi pago.', '', 'Assinado em 15/12/2025.'];
      const project = await projectOf(api, { 'a.pdf': await pdfOf(pages), 'b.html': '<html>Oi' });
      const { job, report } = await (
        await connect()
      ).analyse(project, { request: 'Liste as datas' });
      expect(report.dates.map(({ date, number }) => [date, number])).toEqual([
        ['2025-12-15', 2],
        ['2026-01-02', 1],
      ]);

      const { text } = await api.get(`/jobs/${job}/report?format=markdown&inLanguage=pt`);
      expect(text).toContain('| Nº | Data | Achado | Fonte | Trecho citado |');
      expect(text).toContain(
        '| a.pdf | analisado em parte | 1 de 1 | Páginas sem texto (página 2) |',
      );
      expect(text).toContain('| b.html | É HTML, que não é lido: salve como PDF ou DOCX |');

      const cited = (number = 1) =>
        api.get(`/jobs/${job}/report/citations/${number}?inLanguage=pt`);
      const quote = 'A mora começou em 02/01/2026.';
      expect((await cited()).body).toMatchObject({
        ...{ source: 'a.pdf, página 1', notice: null, quote },
        after: expect.stringContaining('Nada foi pago.'),
      });
      expect((await cited(3)).body.reason).toBe('citation_not_found');
      await upload(api, project, 'a.pdf', await pdfOf([`${quote} Tudo foi pago.`]));
      const alone = (why) => ({ quote, after: '', notice: expect.stringContaining(why) });
      expect((await cited()).body).toMatchObject(alone('substituído'));
      await api.ok('DELETE', documentPath(project, 'a.pdf'));
      expect((await cited()).body).toMatchObject(alone('não está mais'));
    },
  );

  test('a project lists and keeps its own questions, and none of a deleted namesake', async () => {
    const bedrock = await connect();
    const project = await projectOf(api, { 'a.txt': marker('old') });
    const ask = async (question) => (await bedrock.ask(project, question)).body.jobId;
    const old = await ask('Old?');
    await api.ok('DELETE', `/projects/${project}`);
    await upload(api, project, 'a.txt', marker('new'));
    const first = await ask('First?');
    await bedrock.analyse(project, { request: 'All' });
    await ask('Second?');
    const requests = async (query = '') =>
      (await api.all(`/projects/${project}/questions${query}`, 1)).map((it) => it.request);
    expect(await requests()).toEqual(['Second?', 'All', 'First?']);
    expect(await requests('?exhaustive=false')).toEqual(['Second?', 'First?']);

    const both = `id IN ('${old}', '${first}')`;
    await catraca.sql('sync', `UPDATE sync_jobs SET finishedAt = 1, pruneAt = 1 WHERE ${both}`);
    const due = `SELECT id FROM sync_jobs WHERE pruneAt = 1 AND ${both}`;
    await eventually(async () => expect(await catraca.sql('sync', due)).toEqual([]), 90_000, 1000);
    expect((await api.get(`/jobs/${old}/report`)).status).toBe(404);
    expect((await api.get(`/jobs/${first}/report`)).status).toBe(200);
  });

  if (isCluster) return;
  test('the command line uploads a folder, asks, and saves a report', async () => {
    const [{ connection }, project] = [await connect(), randomUUID()];
    const folder = join(catraca.folder, project);
    await mkdir(join(folder, 'anexos'), { recursive: true });
    const files = { 'a.txt': 'A multa é de R$ 50,00.', 'anexos/a.txt': 'Vence em 09/03/2026.' };
    for (const [name, text] of Object.entries({ ...files, '.DS_Store': 'x' })) {
      await writeFile(join(folder, name), text);
    }
    const run = (...args) => catraca.cli('sync', ['project', ...args]);
    expect((await run('upload', project, folder)).stdout).toContain('2 uploaded, 0 unchanged');

    await writeFile(join(folder, 'a.txt'), 'A multa é de R$ 70,00.');
    expect(await run('upload', project, folder)).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/names:\n {2}a.txt\nNothing was sent/),
    });
    const replaced = await run('upload', project, folder, '--replace');
    expect(replaced.stdout).toContain('1 uploaded, 1 unchanged');

    const options = ['--connection', connection, '--language', 'pt'];
    const asked = await run('ask', project, 'Analise todos os documentos', ...options);
    expect(asked).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/### Valores.*R\$ 70,00/s),
    });
    const [{ job }] = await api.all(`/projects/${project}/questions`);
    const workbook = join(folder, 'report.xlsx');
    expect((await run('report', job.id, '-o', workbook, '--language', 'pt')).code).toBe(0);
    const [header, ...rows] = await readSheet(await readFile(workbook));
    expect(header.slice(0, 4)).toEqual(['Seção', 'Nº', 'Data', 'Como consta']);
    expect(rows.find(([section]) => section === 'Datas')).toEqual(
      expect.arrayContaining([new Date('2026-03-09'), 'anexos/a.txt', 'linha 1']),
    );
  });
}
