import { toMarkdown } from '../../../../packages/connectors/bedrock/src/presenting/markdown.js';
import {
  joinParts,
  reportRecords,
  tablesOf,
} from '../../../../packages/connectors/bedrock/src/report.js';
import { prepareRecords } from '../../src/records/prepare-records.js';

function reportOf(count, text) {
  const citation = { document: 'my_file.txt', place: 'line 1', quote: text, verified: true };
  const findings = Array.from({ length: count }, (_, index) => ({
    ...{ number: index + 1, theme: 'Rent', kind: 'amount', value: 'R$ 1,00' },
    ...{ text, citation },
  }));
  return {
    ...{ jobId: 'job', project: 'case', request: 'All', executiveSummary: text },
    tokens: { input: 1, output: 1, unconfirmed: 0, cap: 9 },
    coverage: { documents: 1, analysed: 1 },
    documents: [{ name: 'my_file.txt', status: 'analysed', passages: 1, passagesAnalysed: 1 }],
    themes: [],
    ...tablesOf(findings),
    findings,
  };
}

test('a report too large for one record is stored in parts, and read back whole', () => {
  const report = reportOf(3000, 'ç'.repeat(300));
  const { records, rejected } = prepareRecords(
    { kind: 'done', records: reportRecords(report) },
    { account: '', readAt: 0 },
  );
  expect(rejected).toEqual([]);
  expect(records.length).toBeGreaterThan(2);
  const [first, ...others] = records.map(({ json }) => JSON.parse(json));
  expect(first.parts).toBe(records.length);
  expect(joinParts(first, others)).toEqual(report);
});

test('links, images and HTML that the model wrote are escaped in Markdown', () => {
  const markdown = toMarkdown(reportOf(1, '![a](http://127.0.0.1/x) <b>|\n# _end_'));
  const escaped = String.raw`!\[a\](http\://127.0.0.1/x) \<b\>\| \# \_end\_`;
  expect(markdown).toContain(`| 1 | R$ 1,00 | ${escaped} | my_file.txt, line 1 | “${escaped}” |`);
  expect(markdown).not.toMatch(/<b>|^# _end/m);
});
