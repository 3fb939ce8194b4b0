import { valueAt, type ReportColumn, type ReportRow } from '@catraca/connector-kit';
import { listAt, textAt } from '../declaration.js';

export const TEXT: ReportColumn = { type: 'text' };
export const TIME: ReportColumn = { type: 'time' };

/** A column that reads its cell from a part of a raw reply. */
type Column = ReportColumn & { read(source: unknown): unknown };
export type Columns = Record<string, Column>;

const text = (path: string): Column => ({ type: 'text', read: (source) => textAt(source, path) });
const time = (path: string): Column => ({ ...text(path), type: 'time' });
const number = (path: string): Column => ({ ...text(path), type: 'number' });

const flag = (path: string): Column => ({
  type: 'boolean',
  read(source) {
    const value = valueAt(source, path);
    return typeof value === 'boolean' ? value : undefined;
  },
});

const joined = (list: string, ...paths: string[]): Column => ({
  type: 'text',
  read: (source) =>
    listAt(source, list)
      .flatMap((entry) => paths.map((path) => textAt(entry, path)).find(Boolean) ?? [])
      .join('; '),
});

export const cellsOf = (columns: Columns, source: unknown): ReportRow =>
  Object.fromEntries(Object.entries(columns).map(([name, it]) => [name, it.read(source)]));

export const DUE_COLUMNS: Columns = {
  ruc: text('ruc'),
  status: text('situacao'),
  channel: text('canal'),
  createdAt: time('dataDeCriacao'),
  revision: time('dataDeRegistro'),
  clearedAt: time('dataDoDesembaraco'),
  shippedAt: time('dataDoCCE'),
  value: number('valorTotalMercadoria'),
  currency: text('moeda.codigo'),
  importerCountry: text('paisImportador.codigo'),
  declarant: text('declarante.numeroDoDocumento'),
  blocked: flag('bloqueio'),
  barredFromShipping: flag('impedidoDeEmbarque'),
};

export const ITEM_COLUMNS: Columns = {
  item: number('numero'),
  invoiceKey: text('itemDaNotaFiscalDeExportacao.notaFiscal.chaveDeAcesso'),
  invoiceItem: number('itemDaNotaFiscalDeExportacao.numeroDoItem'),
  exporter: text('exportador.numeroDoDocumento'),
  ncm: text('ncm.codigo'),
  description: text('descricaoDaMercadoria'),
  quantity: number('quantidadeNaUnidadeEstatistica'),
  unit: text('ncm.unidadeMedidaEstatistica'),
  netWeightKg: number('pesoLiquidoTotal'),
  valueAtShipment: number('valorDaMercadoriaNoLocalDeEmbarque'),
  classifications: joined('listaDeEnquadramentos', 'codigo'),
  destinations: joined('listaPaisDestino', 'codigo'),
  shipmentInvoices: joined('itensDaNotaDeRemessa', 'notaFiscal.chaveDeAcesso'),
  complementaryInvoices: joined('itensDeNotaComplementar', 'notaFiscal.chaveDeAcesso'),
};

export const EVENT_COLUMNS: Columns = {
  at: time('dataEHoraDoEvento'),
  event: text('evento'),
  responsible: text('responsavel'),
  information: text('informacoesAdicionais'),
  details: text('detalhes'),
  reason: text('motivo'),
};

export const ACT_COLUMNS: Columns = {
  act: text('numero'),
  type: text('tipo.descricao'),
  actItem: text('item.numero'),
  ncm: text('item.ncm'),
  dueItem: text('itemDeDUE.numero'),
  beneficiary: text('beneficiario.cnpj'),
  quantity: number('quantidadeExportada'),
  coveredValue: number('valorComCoberturaCambial'),
  status: text('situacao.codigo'),
  unlinkedBecause: joined('motivosDeNaoVinculacao', 'descricao', 'codigo', ''),
};

export const REQUIREMENT_COLUMNS: Columns = {
  requirement: text('numeroExigencia'),
  agency: text('orgao'),
  description: text('descricaoExigencia'),
  status: text('situacao.descricao'),
  registeredAt: time('dataRegistro'),
  releasedAt: time('dataLiberacao'),
  fine: number('valorRecolherMulta'),
};
