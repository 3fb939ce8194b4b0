import { checkDigit, padded } from '../formats.js';

export type SiegType = 'NFe' | 'CTe';

export interface SiegCompany {
  id: string;
  name: string;
}

export interface SiegDraft {
  type: SiegType;
  number: number;
  /** With its offset, as a document writes it. */
  issuedAt: string;
  issuer: string;
  recipient: string;
  taker?: string;
}

export interface SiegDocument extends SiegDraft {
  key: string;
  /** In reais. Only the report shows it. */
  amount: number;
  xml: Buffer;
  /** The XML as a JSON string carries it. */
  text: string;
}

export interface SiegEvent {
  document: SiegDocument;
  eventType: string;
  happenedAt: string;
  xml: Buffer;
}

const withDigit = (text: string, topWeight?: number): string => text + checkDigit(text, topWeight);

/** Company number `n`. Some have letters, a leading zero, a CPF, or a name that no folder can have. */
export function makeSiegCompany(n: number): SiegCompany {
  const name = n % 7 === 2 ? `Empresa ${n} S/A` : `Empresa ${n} Ltda`;
  if (n % 10 === 4)
    return { id: withDigit(withDigit(`7${padded(n, 8)}`, 11), 11), name: `Produtor ${n}` };
  const start = n % 10 === 3 ? 'AB' : padded(n % 20, 2);
  return { id: withDigit(withDigit(`${start}9${padded(n, 5)}0001`)), name };
}

const taxId = (id: string): string =>
  id.length === 11 ? `<CPF>${id}</CPF>` : `<CNPJ>${id}</CNPJ>`;
export const PARTY_NAME = 'Comércio São João';
const party = (tag: string, id: string): string =>
  `<${tag}>${taxId(id)}<xNome>${PARTY_NAME}</xNome></${tag}>`;

const namespace = (type: SiegType): string =>
  `http://www.portalfiscal.inf.br/${type.toLowerCase()}`;

function documentXml({ type, issuedAt, issuer, recipient, taker }: SiegDraft, key: string): string {
  const [root, body] = type === 'NFe' ? ['nfeProc', 'infNFe'] : ['cteProc', 'infCte'];
  const takerXml =
    taker === recipient ? '<toma3><toma>3</toma></toma3>' : taker && party('toma4', taker);
  return (
    `<${root} xmlns="${namespace(type)}" versao="4.00"><${type}><${body} Id="${type}${key}" versao="4.00">` +
    `<ide><mod>${key.slice(20, 22)}</mod><dhEmi>${issuedAt}</dhEmi>${takerXml ?? ''}</ide>` +
    `${party('emit', issuer)}${party('dest', recipient)}</${body}></${type}>` +
    `<prot${type}><infProt><ch${type}>${key}</ch${type}><cStat>100</cStat></infProt></prot${type}></${root}>`
  );
}

/** By its number, a document is plain UTF-8, has a BOM, is in ISO-8859-1 or has namespace prefixes. */
export function makeSiegDocument(draft: SiegDraft): SiegDocument {
  const { type, number, issuedAt, issuer } = draft;
  const key = withDigit(
    `35${issuedAt.slice(2, 4)}${issuedAt.slice(5, 7)}${padded(issuer, 14)}` +
      `${type === 'NFe' ? 55 : 57}001${padded(number, 9)}1${padded((number * 7919) % 1e8, 8)}`,
  );
  const plain = documentXml(draft, key);
  const style = ['bom', 'latin1', 'prefixed'][number % 7];
  const body =
    style === 'prefixed' ? plain.replace(/<\/?/g, '$&f:').replace('xmlns', 'xmlns:f') : plain;
  const encoding = style === 'latin1' ? 'ISO-8859-1' : 'UTF-8';
  const text = `${style === 'bom' ? '\ufeff' : ''}<?xml version="1.0" encoding="${encoding}"?>${body}`;
  const amount = (10_025 + ((number * 791_900) % 900_000)) / 100;
  return {
    ...draft,
    key,
    amount,
    text,
    xml: Buffer.from(text, style === 'latin1' ? 'latin1' : 'utf8'),
  };
}

/** A registered cancellation, unless told otherwise. */
export function makeSiegEvent(
  document: SiegDocument,
  { eventType = '110111', status = '135', happenedAt = document.issuedAt } = {},
): SiegEvent {
  const { type, key, issuer } = document;
  const about = `<ch${type}>${key}</ch${type}><tpEvento>${eventType}</tpEvento><nSeqEvento>1</nSeqEvento>`;
  const [request, reply] = type === 'NFe' ? ['evento', 'retEvento'] : ['eventoCTe', 'retEventoCTe'];
  const xml =
    `<procEvento${type} xmlns="${namespace(type)}" versao="1.00">` +
    `<${request}><infEvento>${taxId(issuer)}<dhEvento>${happenedAt}</dhEvento>${about}</infEvento></${request}>` +
    `<${reply}><infEvento><cStat>${status}</cStat>${about}</infEvento></${reply}></procEvento${type}>`;
  return { document, eventType, happenedAt, xml: Buffer.from(xml) };
}

/** The company is in turn the issuer, the recipient and the freight's taker, on days all over the month. */
export function makeSiegDocuments(
  company: SiegCompany,
  month: string,
  numbers: number[],
): SiegDocument[] {
  const stranger = makeSiegCompany(99_999).id;
  const lastDay = new Date(Number(month.slice(0, 4)), Number(month.slice(5)), 0).getDate();
  return numbers.map((number) => {
    const issuedAt = `${month}-${padded(1 + ((number * 11) % lastDay), 2)}T${padded((number * 5) % 24, 2)}:30:00-03:00`;
    const outgoing = { number, issuedAt, issuer: company.id, recipient: stranger };
    const incoming = { number, issuedAt, issuer: stranger, recipient: company.id };
    const drafts: SiegDraft[] = [
      { type: 'NFe', ...outgoing },
      { type: 'NFe', ...incoming },
      { type: 'CTe', ...incoming, taker: company.id },
      { type: 'NFe', ...incoming },
      { type: 'CTe', ...outgoing, taker: stranger },
      { type: 'NFe', ...outgoing },
      { type: 'CTe', ...incoming, recipient: stranger, taker: company.id },
      { type: 'CTe', ...incoming, taker: stranger },
    ];
    return makeSiegDocument(drafts[number % drafts.length] as SiegDraft);
  });
}
