import { checkDigit, DAY_MS, HOUR_MS, padded } from '../formats.js';
import type { SiscomexOptions } from './options.js';

const CONFIRMED = 'AVERBADA_SEM_DIVERGENCIA';
const EXPORTER = '11222333000181';
const COTTON = { codigo: '52010020', unidadeMedidaEstatistica: 'QUILOGRAMA LIQUIDO' };

export interface SimulatedItem {
  invoiceKey: string;
  /** Decimal text, sent as a JSON number digit for digit. */
  quantity: string;
  /** The invoice's own quantity, when the DU-E takes only part of it. */
  invoiced?: string;
}

/** An export declaration (DU-E). A test may change it; `moveDue` also advances its revision. */
export interface SimulatedDue {
  number: string;
  status: string;
  revisedAt: number;
  confirmedAt?: number;
  isBlocked: boolean;
  items: SimulatedItem[];
  events: { at: number; name: string }[];
  /** Each act's `situacao`. */
  acts: Record<'suspensao' | 'isencao', string[]>;
  /** Each requirement's `situacao`. */
  requirements: string[];
}

export function simulatedInvoiceKey(n: number, issuer = EXPORTER): string {
  const stem = `512601${issuer}55001${padded(n, 9)}1${padded((n * 48_271) % 99_999_989, 8)}`;
  return stem + checkDigit(stem);
}

export const hasDueDigit = (number: string): boolean =>
  number.endsWith(String(checkDigit(number.slice(0, 2) + number.slice(4, -1), 12)));

export function makeSimulatedDue(n: number, invoiceKeys: string[]): SimulatedDue {
  const createdAt = Date.UTC(2026, 0, 5, 12) + n * 60_000;
  const due: SimulatedDue = {
    number: `26BR${padded(n, 9)}${checkDigit(`26${padded(n, 9)}`, 12)}`,
    status: 'REGISTRADA',
    revisedAt: createdAt,
    isBlocked: false,
    items: invoiceKeys.map((invoiceKey, at) => ({ invoiceKey, quantity: `${24_000 + at}.10000` })),
    events: [{ at: createdAt, name: 'Registro' }],
    acts: { suspensao: n % 5 === 0 ? ['VINCULADO'] : [], isencao: [] },
    requirements: n % 50 === 0 ? ['Atendida'] : [],
  };
  moveDue(due, { status: n % 30 === 0 ? 'DESEMBARACADA' : CONFIRMED }, createdAt + DAY_MS);
  return due;
}

export function moveDue(due: SimulatedDue, changes: Partial<SimulatedDue>, at = Date.now()): void {
  const isConfirmation = changes.status === CONFIRMED && due.status !== CONFIRMED;
  Object.assign(due, changes, { revisedAt: Math.max(at, due.revisedAt + 1) });
  if (isConfirmation) due.confirmedAt = due.revisedAt;
  due.events.push({
    at: due.revisedAt,
    name: isConfirmation ? 'Averbação' : (changes.status ?? 'Retificação'),
  });
}

/** As the portal writes times: in Brasília, with no colon in the offset. */
const timestamp = (time: number): string =>
  new Date(time - 3 * HOUR_MS).toISOString().replace('Z', '-0300');

/** Marks text that `exactJson` sends as a number. */
const decimal = (digits: string): string => `#${digits}`;

export const exactJson = (value: unknown): string =>
  JSON.stringify(value).replace(/"#([\d.]+)"/g, '$1');

function presentItem({ invoiceKey, quantity, invoiced }: SimulatedItem, at: number): object {
  return {
    numero: at + 1,
    ncm: COTTON,
    descricaoDaMercadoria: 'ALGODÃO EM PLUMA',
    exportador: { numeroDoDocumento: EXPORTER },
    pesoLiquidoTotal: decimal(quantity),
    quantidadeNaUnidadeEstatistica: decimal(quantity),
    valorDaMercadoriaNoLocalDeEmbarque: decimal('41250.50'),
    listaDeEnquadramentos: [{ codigo: 80_000 }],
    listaPaisDestino: [{ codigo: 160 }],
    itemDaNotaFiscalDeExportacao: {
      numeroDoItem: 1,
      notaFiscal: { chaveDeAcesso: invoiceKey, quantidadeDeItens: 1 },
      quantidadeEstatistica: decimal(invoiced ?? quantity),
      ncm: COTTON,
    },
    itensDaNotaDeRemessa: [],
    itensDeNotaComplementar: [],
  };
}

export function presentDue(due: SimulatedDue, root: string, options: SiscomexOptions): object {
  const link = (path: string): object => ({ href: `${root}/${due.number}/${path}`, method: 'GET' });
  const { confirmedAt } = due;
  return {
    numero: due.number,
    ruc: `6BR11222333200000000000000${due.number.slice(4, -1)}`,
    chaveDeAcesso: `26SIM${due.number.slice(-6)}`,
    situacao: due.status,
    canal: 'VERDE',
    bloqueio: due.isBlocked,
    impedidoDeEmbarque: false,
    exigenciaAtiva: due.requirements.includes('Ativa'),
    valorTotalMercadoria: decimal((41_250.5 * due.items.length).toFixed(2)),
    moeda: { codigo: 220 },
    paisImportador: { codigo: 160 },
    declarante: { numeroDoDocumento: EXPORTER },
    dataDeCriacao: timestamp(due.events[0]?.at ?? due.revisedAt),
    dataDeRegistro: timestamp(due.revisedAt),
    dataDaAverbacao:
      confirmedAt && options.sendsConfirmationDate ? timestamp(confirmedAt) : undefined,
    itens: due.items.map(presentItem),
    eventosDoHistorico: due.events.map(({ at, name }) => ({
      dataEHoraDoEvento: timestamp(at),
      evento: name,
      responsavel: '***000000**',
    })),
    atosConcessoriosSuspensao: link('drawback/suspensao/atos-concessorios'),
    atosConcessoriosIsencao: due.acts.isencao[0] && link('drawback/isencao/atos-concessorios'),
    exigenciasFiscaisEstruturadas: link('exigencias-fiscais'),
  };
}

export function presentAct(status: string, at: number): object {
  return {
    numero: `2025${padded(at + 1, 7)}`,
    tipo: { codigo: 1, descricao: 'Comum' },
    item: { numero: '1', ncm: COTTON.codigo },
    itemDeDUE: { numero: '1' },
    beneficiario: { cnpj: EXPORTER },
    quantidadeExportada: decimal('123456789.12340'),
    valorComCoberturaCambial: decimal('1000.10'),
    situacao: { codigo: status },
    motivosDeNaoVinculacao: status === 'NAO_VINCULADO' ? [{ descricao: 'Saldo insuficiente' }] : [],
  };
}

export function presentRequirement(status: string, at: number): object {
  return {
    numeroExigencia: at + 1,
    orgao: 'RFB',
    descricaoExigencia: 'Apresentar o romaneio de carga',
    situacao: { descricao: status },
    dataRegistro: timestamp(Date.UTC(2026, 0, 6, 12)),
  };
}
