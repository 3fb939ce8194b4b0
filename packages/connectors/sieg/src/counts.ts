import { words } from '@catraca/connector-kit';

/** The figures on a job's page, in their order there. */
export const COUNTS = {
  'months.complete': words('Month complete', 'Mês completo'),
  'months.no_data': words('Month with no documents', 'Mês sem movimento'),
  'months.incomplete': words('Month incomplete', 'Mês incompleto'),
  'months.pending': words('Month pending', 'Mês pendente'),
  'months.max_attempts_reached': words('Month out of attempts', 'Mês com tentativas esgotadas'),
  fetchedByKey: words('Fetched by key', 'Baixados pela chave'),
  copied: words('Taken from the existing archive', 'Aproveitados do arquivo existente'),
  reportsNotOffered: words('Reports not available', 'Relatórios indisponíveis'),

  'companies.listed': words('Companies in the spreadsheet', 'Empresas na planilha'),
  'companies.came': words('Companies that came', 'Empresas que entraram'),
  'companies.went': words('Companies that went', 'Empresas que saíram'),
  'companies.skippedRows': words('Titles and totals skipped', 'Títulos e totais ignorados'),

  'files.imported': words('Files of months already imported', 'XMLs de meses já importados'),
  'files.later': words('Files of later months', 'XMLs dos meses seguintes'),
  'files.ofOthers': words('Files of other companies', 'XMLs de outras empresas'),
  'files.ofOtherKinds': words('Files of other kinds', 'Arquivos de outros tipos'),
};
