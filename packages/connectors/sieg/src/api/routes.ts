import { cancellationDays, issueDays } from '../months.js';
import type { DocumentType, Role } from '../roles.js';
import type { Scope } from '../scope.js';
import type { Settings } from '../settings.js';
import type { Call } from './client.js';

export const PAGE_SIZE = 50;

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

/** Events are never asked for with documents: whether they count towards a page is not known. */
interface Routes {
  report(scope: Scope, type: DocumentType): Call;
  count(scope: Scope, query: Query): Call;
  page(scope: Scope, query: Query, skip: number): Call;
  document(type: DocumentType, key: string): Call;
  events(scope: Scope, query: EventQuery, skip: number): Call;
}

function issued({ taxId, month }: Scope, role: Role): object {
  const { from, to } = issueDays(month);
  return { DataEmissaoInicio: from, DataEmissaoFim: to, [FILTERS[role]]: taxId };
}

function eventFilter({ taxId, month }: Scope, query: EventQuery, skip: number): object {
  const { from, to } = cancellationDays(month);
  return {
    TipoXml: TYPE_CODES[query.type],
    TipoEvento: Number(query.eventType),
    Take: PAGE_SIZE,
    Skip: skip,
    DataInicioEvento: from,
    DataFimEvento: to,
    [FILTERS[query.role]]: taxId,
  };
}

const yearOf = (month: string): number => Number(month.slice(0, 4));
const numberOf = (month: string): number => Number(month.slice(5));

const v1: Routes = {
  report: ({ taxId, month }, type) => ({
    path: '/api/v1/relatorios-pre-configurados',
    body: {
      Cnpj: taxId,
      TipoDownload: REPORT_CODES[type],
      TipoXml: TYPE_CODES[type],
      Mes: numberOf(month),
      Ano: yearOf(month),
    },
  }),
  count: (scope, { role }) => ({
    path: '/api/v1/contar-xmls',
    unit: 'counts',
    body: issued(scope, role),
  }),
  page: (scope, { type, role }, skip) => ({
    path: '/api/v1/baixar-xmls',
    unit: 'pages',
    body: {
      TipoXml: TYPE_CODES[type],
      Take: PAGE_SIZE,
      Skip: skip,
      ...issued(scope, role),
      BaixarEventos: false,
    },
  }),
  document: (type, key) => ({
    path: '/api/v1/baixar-xml',
    body: { ChaveXml: key, TipoXml: TYPE_CODES[type], BaixarEventos: false },
  }),
  events: (...query) => ({ path: '/api/v1/baixar-eventos', body: eventFilter(...query) }),
};

const legacy: Routes = {
  report: ({ taxId, month }, type) => ({
    path: '/api/relatorio/xml',
    body: {
      Cnpj: taxId,
      XmlType: TYPE_CODES[type],
      Month: numberOf(month),
      Year: yearOf(month),
      TypeXmlDownloadReport: REPORT_CODES[type],
    },
  }),
  count: (scope, { type, role }) => ({
    path: '/ContarXmls',
    body: { XmlType: TYPE_CODES[type], ...issued(scope, role) },
  }),
  page: (scope, { type, role }, skip) => ({
    path: '/BaixarXmls',
    body: {
      XmlType: TYPE_CODES[type],
      Take: PAGE_SIZE,
      Skip: skip,
      ...issued(scope, role),
      Downloadevent: false,
    },
  }),
  document: (type, key) => ({
    path: '/BaixarXml',
    query: { xmlType: String(TYPE_CODES[type]), downloadEvent: 'false' },
    body: key,
  }),
  events: (...query) => ({ path: '/BaixarEventos', body: eventFilter(...query) }),
};

export const routesOf = ({ api }: Settings): Routes => ({ v1, legacy })[api];
