import { cancellationDays, issueDays } from '../months.js';
import type { DocumentType, Role } from '../roles.js';
import type { MonthTask, Scope } from '../scope.js';
import type { Call } from './client.js';

export const PAGE_SIZE = 50;

export const PATHS = {
  report: { v1: '/api/v1/relatorios-pre-configurados', legacy: '/api/relatorio/xml' },
  count: { v1: '/api/v1/contar-xmls', legacy: '/ContarXmls' },
  page: { v1: '/api/v1/baixar-xmls', legacy: '/BaixarXmls' },
  document: { v1: '/api/v1/baixar-xml', legacy: '/BaixarXml' },
  events: { v1: '/api/v1/baixar-eventos', legacy: '/BaixarEventos' },
};
const TYPE_CODES = { NFe: 1, CTe: 2 };
const REPORT_CODES = { NFe: 2, CTe: 4 };
const FILTERS = { issuer: 'CnpjEmit', recipient: 'CnpjDest', taker: 'CnpjTom' };

export interface Query {
  type: DocumentType;
  role: Role;
}

export interface EventQuery extends Query {
  eventType: string;
}

function issued({ taxId, month }: Scope, role: Role): object {
  const { from, to } = issueDays(month);
  return { DataEmissaoInicio: from, DataEmissaoFim: to, [FILTERS[role]]: taxId };
}

export function reportCall({ settings: { api }, scope }: MonthTask, type: DocumentType): Call {
  const [year, month] = scope.month.split('-').map(Number);
  const [typeCode, reportCode] = [TYPE_CODES[type], REPORT_CODES[type]];
  const fields =
    api === 'v1'
      ? { TipoDownload: reportCode, TipoXml: typeCode, Mes: month, Ano: year }
      : { XmlType: typeCode, Month: month, Year: year, TypeXmlDownloadReport: reportCode };
  return { path: PATHS.report[api], body: { Cnpj: scope.taxId, ...fields } };
}

export function countCall({ settings: { api }, scope }: MonthTask, { type, role }: Query): Call {
  const [path, body] = [PATHS.count[api], issued(scope, role)];
  if (api === 'v1') return { path, unit: 'counts', body };
  return { path, body: { XmlType: TYPE_CODES[type], ...body } };
}

/** Events are never asked for with documents: whether they count towards a page is not known. */
export function pageCall(
  { settings: { api }, scope }: MonthTask,
  query: Query,
  skip: number,
): Call {
  const [path, typeCode] = [PATHS.page[api], TYPE_CODES[query.type]];
  const range = { Take: PAGE_SIZE, Skip: skip, ...issued(scope, query.role) };
  return api === 'v1'
    ? { path, unit: 'pages', body: { TipoXml: typeCode, ...range, BaixarEventos: false } }
    : { path, body: { XmlType: typeCode, ...range, Downloadevent: false } };
}

export function documentCall({ settings }: MonthTask, type: DocumentType, key: string): Call {
  const [path, typeCode] = [PATHS.document[settings.api], TYPE_CODES[type]];
  return settings.api === 'v1'
    ? { path, body: { ChaveXml: key, TipoXml: typeCode, BaixarEventos: false } }
    : { path, query: { xmlType: String(typeCode), downloadEvent: 'false' }, body: key };
}

export function eventsCall({ settings, scope }: MonthTask, query: EventQuery, skip: number): Call {
  const { from, to } = cancellationDays(scope.month);
  const body = {
    TipoXml: TYPE_CODES[query.type],
    TipoEvento: Number(query.eventType),
    Take: PAGE_SIZE,
    Skip: skip,
    DataInicioEvento: from,
    DataFimEvento: to,
    [FILTERS[query.role]]: scope.taxId,
  };
  return { path: PATHS.events[settings.api], body };
}
