import {
  column,
  valueAt,
  words,
  type ReportColumn,
  type ReportRow,
  type Words,
} from '@catraca/connector-kit';
import { listAt, textAt, type Group } from '../declaration.js';
import { NOTICES } from '../records.js';
import { ACT_STATUSES, CHANNELS, CLASSIFICATIONS, STATUSES } from './codes.js';
import { COUNTRIES, CURRENCIES } from './places.js';

export const GROUPS: Record<Group, Words> = {
  open: words('Open', 'Em andamento'),
  confirmed: words('Confirmed', 'Averbada'),
  cancelled: NOTICES.cancelled,
  halted: NOTICES.halted,
};

// Columns that several reports have.
export const DUE = column('text', 'DU-E');
export const CONFIRMED_AT = column('time', 'Confirmed at', 'Averbada em');
export const CHECKED_AT = column('time', 'Checked at', 'Consultada em');
export const PROBLEM = column('notice', 'Problem', 'Problema');
export const GROUP: ReportColumn = {
  ...column('text', 'Stage', 'Fase'),
  options: GROUPS,
  tones: { confirmed: 'good', open: 'warning', cancelled: 'bad', halted: 'bad' },
};
export const DUE_NOTICES: ReportColumn = {
  ...column('text', 'Notices', 'Avisos'),
  options: NOTICES,
  tones: Object.fromEntries(Object.keys(NOTICES).map((notice) => [notice, 'bad'])),
};

/** A column that reads its cell from a part of a raw reply. */
type Column = ReportColumn & { read(source: unknown): unknown };
export type Columns = Record<string, Column>;

/** Makes the columns of a type, from a path in the reply and a label. */
const columnsOf =
  (type: ReportColumn['type'], read: (source: unknown, path: string) => unknown = textAt) =>
  (path: string, en: string, pt?: string): Column => ({
    ...column(type, en, pt),
    read: (source) => read(source, path),
  });

const [text, time, number] = [columnsOf('text'), columnsOf('time'), columnsOf('number')];
const flag = columnsOf('boolean', (source, path) => {
  const value = valueAt(source, path);
  return typeof value === 'boolean' ? value : undefined;
});

/** A list in one cell. Each entry shows the first of `paths` that it has. */
const listOf = (...paths: string[]): typeof text =>
  columnsOf('text', (source, list) =>
    listAt(source, list)
      .flatMap((entry) => paths.map((path) => textAt(entry, path)).find(Boolean) ?? [])
      .join('; '),
  );
const [codes, invoices] = [listOf('codigo'), listOf('notaFiscal.chaveDeAcesso')];
const reasons = listOf('descricao', 'codigo', '');

export const cellsOf = (columns: Columns, source: unknown): ReportRow =>
  Object.fromEntries(Object.entries(columns).map(([name, it]) => [name, it.read(source)]));

export const DUE_COLUMNS = {
  ruc: text('ruc', 'RUC'),
  status: { ...text('situacao', 'Status', 'Situação'), options: STATUSES },
  channel: { ...text('canal', 'Channel', 'Canal'), options: CHANNELS },
  createdAt: time('dataDeCriacao', 'Created at', 'Criada em'),
  revision: time('dataDeRegistro', 'Registered at', 'Registrada em'),
  clearedAt: time('dataDoDesembaraco', 'Cleared at', 'Desembaraçada em'),
  shippedAt: time('dataDoCCE', 'Shipped at', 'Embarcada em'),
  value: number('valorTotalMercadoria', 'Value', 'Valor'),
  currency: { ...text('moeda.codigo', 'Currency', 'Moeda'), options: CURRENCIES },
  importerCountry: {
    ...text('paisImportador.codigo', 'Importer’s country', 'País do importador'),
    options: COUNTRIES,
  },
  declarant: text('declarante.numeroDoDocumento', 'Declarant', 'Declarante'),
  blocked: flag('bloqueio', 'Blocked', 'Bloqueada'),
  barredFromShipping: flag('impedidoDeEmbarque', 'Barred from shipping', 'Impedida de embarque'),
} satisfies Columns;

export const ITEM_COLUMNS: Columns = {
  item: number('numero', 'Item'),
  invoiceKey: text('itemDaNotaFiscalDeExportacao.notaFiscal.chaveDeAcesso', 'NF-e'),
  invoiceItem: number('itemDaNotaFiscalDeExportacao.numeroDoItem', 'NF-e item', 'Item da NF-e'),
  exporter: text('exportador.numeroDoDocumento', 'Exporter', 'Exportador'),
  ncm: text('ncm.codigo', 'NCM'),
  description: text('descricaoDaMercadoria', 'Description', 'Descrição'),
  quantity: number('quantidadeNaUnidadeEstatistica', 'Quantity', 'Quantidade'),
  unit: text('ncm.unidadeMedidaEstatistica', 'Unit', 'Unidade'),
  netWeightKg: number('pesoLiquidoTotal', 'Net weight (kg)', 'Peso líquido (kg)'),
  valueAtShipment: number('valorDaMercadoriaNoLocalDeEmbarque', 'Value at shipment', 'VMLE'),
  classifications: {
    ...codes('listaDeEnquadramentos', 'Classifications', 'Enquadramentos'),
    options: CLASSIFICATIONS,
  },
  destinations: {
    ...codes('listaPaisDestino', 'Destinations', 'Países de destino'),
    options: COUNTRIES,
  },
  shipmentInvoices: invoices('itensDaNotaDeRemessa', 'Shipment invoices', 'Notas de remessa'),
  complementaryInvoices: invoices('itensDeNotaComplementar', 'Complementary', 'Complementares'),
};

export const EVENT_COLUMNS: Columns = {
  at: time('dataEHoraDoEvento', 'When', 'Quando'),
  event: text('evento', 'Event', 'Evento'),
  responsible: text('responsavel', 'Responsible', 'Responsável'),
  information: text('informacoesAdicionais', 'Information', 'Informações adicionais'),
  details: text('detalhes', 'Details', 'Detalhes'),
  reason: text('motivo', 'Reason', 'Motivo'),
};

export const ACT_COLUMNS: Columns = {
  act: text('numero', 'Act', 'Ato concessório'),
  type: text('tipo.descricao', 'Type', 'Tipo'),
  actItem: text('item.numero', 'Act’s item', 'Item do ato'),
  ncm: text('item.ncm', 'NCM'),
  dueItem: text('itemDeDUE.numero', 'DU-E item', 'Item da DU-E'),
  beneficiary: text('beneficiario.cnpj', 'Beneficiary', 'Beneficiário'),
  quantity: number('quantidadeExportada', 'Quantity', 'Quantidade'),
  coveredValue: number('valorComCoberturaCambial', 'Covered value', 'Valor com cobertura cambial'),
  status: {
    ...text('situacao.codigo', 'Status', 'Situação'),
    options: ACT_STATUSES,
    tones: { NAO_VINCULADO: 'bad' },
  },
  unlinkedBecause: reasons('motivosDeNaoVinculacao', 'Why unlinked', 'Motivos da não vinculação'),
};

export const REQUIREMENT_COLUMNS: Columns = {
  requirement: text('numeroExigencia', 'Requirement', 'Exigência'),
  agency: text('orgao', 'Agency', 'Órgão'),
  description: text('descricaoExigencia', 'Description', 'Descrição'),
  status: text('situacao.descricao', 'Status', 'Situação'),
  registeredAt: time('dataRegistro', 'Registered at', 'Registrada em'),
  releasedAt: time('dataLiberacao', 'Released at', 'Liberada em'),
  fine: number('valorRecolherMulta', 'Fine', 'Multa'),
};
