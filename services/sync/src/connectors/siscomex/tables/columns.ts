import { NumberCell, type Cell } from '@catraca/platform';
import { valueAt } from '../../http/value-at.js';
import { listAt, textAt } from '../declaration.js';

export type Row = Record<string, Cell>;

/** Reads one cell from a part of a raw reply. */
type Column = (source: unknown) => Cell;
export type Columns = Record<string, Column>;

export const numberCell = (digits: string | undefined): Cell =>
  digits !== undefined && /^-?(0|[1-9]\d*)(\.\d+)?(e[+-]?\d+)?$/i.test(digits)
    ? new NumberCell(digits)
    : digits;

const text =
  (path: string): Column =>
  (source) =>
    textAt(source, path);
const number =
  (path: string): Column =>
  (source) =>
    numberCell(textAt(source, path));
const flag =
  (path: string): Column =>
  (source) => {
    const value = valueAt(source, path);
    return typeof value === 'boolean' ? value : undefined;
  };
const joined =
  (list: string, ...paths: string[]): Column =>
  (source) =>
    listAt(source, list)
      .flatMap((entry) => paths.map((path) => textAt(entry, path)).find(Boolean) ?? [])
      .join('; ');

export const cellsOf = (columns: Columns, source: unknown): Row =>
  Object.fromEntries(Object.entries(columns).map(([name, read]) => [name, read(source)]));

export const DUE_COLUMNS: Columns = {
  ruc: text('ruc'),
  status: text('situacao'),
  channel: text('canal'),
  createdAt: text('dataDeCriacao'),
  revision: text('dataDeRegistro'),
  clearedAt: text('dataDoDesembaraco'),
  shippedAt: text('dataDoCCE'),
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
  at: text('dataEHoraDoEvento'),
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
  registeredAt: text('dataRegistro'),
  releasedAt: text('dataLiberacao'),
  fine: number('valorRecolherMulta'),
};
