import { notFound, reportRoute, type ExportFormat } from '@catraca/connector-kit';
import { reports } from './reports/reports.js';

const common = {
  formats: ['csv', 'xlsx', 'ndjson'] satisfies ExportFormat[],
  wrongConnector: notFound('siscomex_connection'),
};

export const routes = [
  reportRoute(reports, {
    ...common,
    path: '/connections/:name/siscomex/:table',
    summary: "Export a Siscomex connection's data as a table",
  }),
  reportRoute(reports, {
    ...common,
    path: '/jobs/:id/siscomex/:table',
    summary: "Export what is known about a Siscomex job's invoices and DU-Es as a table",
  }),
];
