import { Document, FootnoteReferenceRun, Packer, Paragraph, TextRun } from 'docx';
import { sample } from '../documents/support.js';
import { eventually } from '../support/eventually.js';
import {
  documentPath,
  holdCalls,
  markedText,
  pdfOf,
  projectOf,
  quotesOf,
  upload,
  useBedrock,
} from './support.js';

function docxWithFootnote(paragraphs, footnote) {
  const children = paragraphs.map(
    (text, index) =>
      new Paragraph({
        children: [new TextRun(text), ...(index === 0 ? [new FootnoteReferenceRun(1)] : [])],
      }),
  );
  const footnotes = { 1: { children: [new Paragraph(footnote)] } };
  return Packer.toBuffer(new Document({ footnotes, sections: [{ children }] }));
}

export function documents(catraca) {
  const { api } = catraca;
  const connect = useBedrock(api);

  test.concurrent(
    'every format is read and cited by its place, and what cannot be read is listed',
    async () => {
      const latin = 'A ação de cobrança não é contestada.\r\nA indenização é de R$ 40,00.';
      const project = await projectOf(api, {
        'notes.md': '# Notes\n\nThe hearing is on 2026-03-09.',
        'résumé do João.pdf': await pdfOf(['Nothing here.', '', 'João pede R$ 12.500,00.']),
        'contract.docx': await docxWithFootnote(
          ['Terms', '', 'Smith & <Sons> pay within 30 days.'],
          'The fine is $900.00.',
        ),
        'windows.txt': Buffer.from(latin, 'latin1'),
        'english.txt': `${'The parties have agreed on the terms. '.repeat(9000)}The café is owed $60.00.`,
        'unicode.txt': Buffer.from('\ufeffA multa é de R$ 50,00.', 'utf16le'),
        'scan.pdf': await pdfOf(['', '']),
        'broken.pdf': '%PDF-1.7 and nothing more',
        'photo.png': Buffer.from('89504e470d0a1a0a0000000d49484452000000010000000108', 'hex'),
        'empty.txt': '',
      });
      const { job, status, report } = await (await connect()).analyse(project);

      const cited = (rows) =>
        rows.map(({ value, citation }) => [value, ...Object.values(citation)]);
      expect(cited(report.dates)).toEqual([
        ['2026-03-09', 'notes.md', 'line 3', 'The hearing is on 2026-03-09.', true],
      ]);
      expect(report.deadlines).toMatchObject([
        {
          value: 'within 30 days',
          citation: { quote: expect.stringContaining('Smith & <Sons> pay'), verified: true },
        },
      ]);
      expect(cited(report.amounts)).toEqual([
        ['$900.00', 'contract.docx', 'paragraph 3', 'The fine is $900.00.', true],
        ['$60.00', 'english.txt', 'line 1', 'The café is owed $60.00.', true],
        ['R$ 12.500,00', 'résumé do João.pdf', 'page 3', 'João pede R$ 12.500,00.', true],
        ['R$ 50,00', 'unicode.txt', 'line 1', 'A multa é de R$ 50,00.', true],
        ['R$ 40,00', 'windows.txt', 'line 2', 'A indenização é de R$ 40,00.', true],
      ]);
      expect(report.coverage).toMatchObject({ documents: 10, analysed: 5, unreadable: 4 });
      expect(
        report.documents
          .filter(({ reason }) => reason)
          .map((it) => [it.name, it.status, it.reason]),
      ).toEqual([
        ['broken.pdf', 'unreadable', 'It is a damaged PDF, or not a PDF'],
        ['empty.txt', 'unreadable', 'It holds no text'],
        ['photo.png', 'unreadable', 'It is not text, Markdown, PDF or DOCX'],
        ['résumé do João.pdf', 'partly_analysed', 'Pages with no text: 2'],
        ['scan.pdf', 'unreadable', 'It holds no text: a scan needs OCR first'],
      ]);
      expect(status).toMatchObject({ status: 'completed_with_failures', failureCount: 4 });

      const { items } = await api.read(`/jobs/${job}/report/unread`);
      expect(items.map(({ messages }) => messages.map(({ code }) => code))).toEqual([
        ['document_pdf_damaged'],
        ['document_empty'],
        ['document_unsupported'],
        ['unread_at'],
        ['document_is_scan'],
      ]);
      for (const { subject, messages } of items) {
        expect((await api.read(documentPath(project, subject))).warnings).toEqual(messages);
      }
    },
  );

  test.concurrent(
    'the upload, the report and an answer name what the model did not see',
    async () => {
      const names = ['cjk.pdf', 'field.docx', 'form.pdf', 'stamp.pdf'];
      const project = await projectOf(api, Object.fromEntries(names.map((it) => [it, sample(it)])));
      const description = 'Scans or pictures with little or no text (page 1)';
      const unreadParts = [{ kind: 'scan', unit: 'page', places: '1', description }];
      expect(await api.read(documentPath(project, 'stamp.pdf'))).toMatchObject({ unreadParts });

      const bedrock = await connect();
      const { job, report } = await bedrock.analyse(project);
      expect(JSON.stringify(bedrock.runtime.calls)).toContain('違約金 5000 USD');
      expect(report.amounts.map(({ value }) => value)).toEqual(
        expect.arrayContaining(['R$ 3.200,00', 'R$ 50.000,00']),
      );
      expect(report.documents.filter(({ status }) => status !== 'analysed')).toMatchObject([
        { name: 'stamp.pdf', status: 'partly_analysed', reason: description, unreadParts },
      ]);
      const { body: answer } = await bedrock.ask(project, 'Qual é a multa?');
      expect(answer.unreadDocuments).toEqual([
        { name: 'stamp.pdf', unreadable: null, unreadParts },
      ]);
      for (const id of [job, answer.jobId]) {
        expect((await api.get(`/jobs/${id}/report?format=markdown`)).text).toContain(description);
        expect((await api.read(`/jobs/${id}/report/unread`)).items).toMatchObject([
          { subject: 'stamp.pdf', messages: [{ text: description, params: { places: '1' } }] },
        ]);
      }
    },
  );

  test('a document from an earlier release counts as partly analysed until it is uploaded again', async () => {
    const project = await projectOf(api, { 'field.docx': sample('field.docx') });
    const own = `project = '${project}'`;
    for (const statement of [
      `UPDATE sync_documents SET unreadParts = NULL, textSha256 = NULL WHERE ${own}`,
      `UPDATE sync_passages SET text = 'O aluguel é de  por mês.' WHERE text LIKE '%O aluguel%'`,
    ]) {
      await catraca.sql('sync', statement);
    }
    const bedrock = await connect();
    expect((await bedrock.analyse(project)).report).toMatchObject({
      documents: [{ status: 'partly_analysed', unreadParts: [{ kind: 'earlier_release' }] }],
      amounts: [],
    });
    await upload(api, project, 'field.docx', sample('field.docx'));
    expect((await bedrock.analyse(project)).report).toMatchObject({
      documents: [{ status: 'analysed' }],
      amounts: [{ value: 'R$ 3.200,00' }],
    });
  });

  test.concurrent(
    'a document is replaced by name, however its accents are encoded, and deleted',
    async () => {
      const name = `${'ação '.repeat(40)}.txt`;
      const project = await projectOf(api, { [name]: 'first', 'other.txt': 'other' });
      const replaced = await upload(api, project, name.normalize('NFD'), 'the second');
      expect(replaced).toMatchObject({ status: 200, body: { name, characters: 10 } });
      expect(await api.all('/projects')).toContainEqual({
        name: project,
        documents: 2,
        characters: 15,
        connections: [],
      });

      expect((await api.delete(documentPath(project, 'other.txt'))).status).toBe(204);
      expect((await api.get(documentPath(project, 'other.txt'))).status).toBe(404);
      expect(await api.all(`/projects/${project}/documents`)).toEqual([replaced.body]);
      expect((await api.delete(`/projects/${project}`)).status).toBe(204);
      expect((await api.get(`/projects/${project}/documents`)).body.reason).toBe(
        'project_not_found',
      );
    },
  );

  test('bad names, too much text and viewers are refused, and leave no project', async () => {
    const viewer = await api.issue('viewer');
    expect((await upload(viewer, 'refused', 'a.txt', 'text')).status).toBe(403);
    expect((await upload(api, 'refused', 'a\nb.txt', 'text')).status).toBe(400);
    const huge = await upload(api, 'refused', 'a.txt', Buffer.alloc(20_000_001, 'word '));
    expect(huge).toMatchObject({ status: 413, body: { reason: 'document_too_large' } });
    expect((await api.get('/projects/refused/documents')).status).toBe(404);
  });

  test('a running job still reads a replaced document, whose text is removed once the job ends', async () => {
    const { markers, text } = markedText('old', 12);
    const project = await projectOf(api, { 'a.txt': text });
    const bedrock = await connect({ settings: { chunkCharacters: 2000 } });
    const gate = holdCalls(bedrock.runtime);
    const job = await bedrock.start(project);
    await eventually(() => expect(gate.held).toHaveLength(3));
    await upload(api, project, 'a.txt', 'Nothing is owed.');
    gate.releaseAll();
    expect(quotesOf((await bedrock.finish(job)).report)).toEqual(markers);

    const sql = "SELECT id FROM sync_passages WHERE text LIKE '%Marker old-%'";
    await eventually(async () => expect(await catraca.sql('sync', sql)).toEqual([]), 60_000, 500);
  });
}
