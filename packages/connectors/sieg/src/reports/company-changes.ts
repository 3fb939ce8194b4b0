import { column, searchAndPeriod, words, type Report, type z } from '@catraca/connector-kit';
import type { DatedChange } from '../companies/spreadsheet.js';
import type { Settings } from '../settings.js';
import { COMPANY, TAX_ID } from './common.js';

export const companyChangesReport: Report<Settings, z.infer<typeof searchAndPeriod>> = {
  name: 'company-changes',
  label: words('Companies that came and went', 'Empresas que entraram e saíram'),
  takesJob: true,
  columns: {
    at: column('time', 'When', 'Quando'),
    company: COMPANY,
    account: TAX_ID,
    change: {
      ...column('text', 'Change', 'Mudança'),
      options: {
        came: words('Came', 'Entrou'),
        went: words('Went', 'Saiu'),
        renamed: words('Renamed', 'Mudou de nome'),
        stays: words(
          'Left the spreadsheet, but stays: it was added by hand',
          'Saiu da planilha, mas continua: foi adicionada à mão',
        ),
      },
      tones: { came: 'good', went: 'warning' },
    },
    formerName: column('text', 'Former name', 'Nome anterior'),
  },
  filters: searchAndPeriod,
  async *rows({ stored, job, after }, filters) {
    const query = { ...filters, job, after, newestFirst: true };
    for await (const page of stored.scan<DatedChange>('company-change', query)) {
      yield* page.map(({ position, data }) => ({
        ...data,
        company: data.name,
        account: data.taxId,
        $position: position,
      }));
    }
  },
};
