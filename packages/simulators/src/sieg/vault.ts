import { hash } from 'node:crypto';
import { DAY_MS, numbered, padded } from '../formats.js';
import { makeSiegCompany, makeSiegDocuments, makeSiegEvent } from './documents.js';
import type { SiegCompany, SiegDocument, SiegEvent, SiegType } from './documents.js';
import type { SiegOptions } from './options.js';

const NO_XML = 'Nenhum arquivo XML localizado.';
const CANCELLED_EVERY = 9;
const FILTERS = { CnpjEmit: 'issuer', CnpjDest: 'recipient', CnpjTom: 'taker' } as const;
const TYPES: Record<string, SiegType> = { 1: 'NFe', 2: 'CTe' };

export type Body = Record<string, string | number | boolean | undefined>;

export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

export function typeOf(code: Body[string]): SiegType {
  const type = TYPES[String(code)];
  if (!type) throw new Refusal(400, 'Tipo de XML inválido');
  return type;
}

export function nonEmpty<Item>(items: Item[]): Item[] {
  if (items.length === 0) throw new Refusal(404, NO_XML);
  return items;
}

function slice<Item>(items: Item[], { Take = 50, Skip = 0 }: Body): Item[] {
  if (Number(Take) > 50)
    throw new Refusal(400, 'take invalido. Informar valor menor ou igual a 50');
  return items.slice(Number(Skip), Number(Skip) + Number(Take));
}

/** An office's documents, and the queries that both generations of the API make on them. */
export class SiegVault {
  readonly companies: SiegCompany[];
  readonly documents = new Map<string, SiegDocument>();
  readonly events: SiegEvent[] = [];
  /** Tax ids for which every call fails. */
  readonly failing = new Set<string>();
  /** Tax ids whose pages are empty, whatever their reports and counts say. */
  readonly withEmptyPages = new Set<string>();
  /** Keys that are reported and counted, and never delivered. */
  readonly withheld = new Set<string>();
  private lastNumber = 0;
  private shuffles = 0;

  constructor(
    readonly options: SiegOptions,
    readonly month: string,
  ) {
    const { companies, documentsPerCompany, failingCompany, emptyPagesEvery } = options;
    this.companies = numbered(companies, makeSiegCompany);
    this.companies.forEach((company, index) => {
      if (index + 1 === failingCompany) this.failing.add(company.id);
      if ((index + 1) % emptyPagesEvery === 0) this.withEmptyPages.add(company.id);
      const cancelled = this.upload(company, documentsPerCompany).filter(
        ({ number }) => number % CANCELLED_EVERY === 0,
      );
      this.events.push(...cancelled.map((document) => makeSiegEvent(document)));
    });
  }

  upload(company: SiegCompany, count: number, month = this.month): SiegDocument[] {
    const numbers = Array.from({ length: count }, () => (this.lastNumber += 1));
    return this.add(...makeSiegDocuments(company, month, numbers));
  }

  add(...documents: SiegDocument[]): SiegDocument[] {
    for (const document of documents) this.documents.set(document.key, document);
    return documents;
  }

  count(type: SiegType, body: Body): number {
    const { length } = this.issued(type, body, 92);
    return length && length + this.options.overcount;
  }

  countsByType(body: Body): object {
    return { NFe: this.count('NFe', body), NFCe: 0, CTe: this.count('CTe', body), CFe: 0, NFSe: 0 };
  }

  page(type: SiegType, body: Body, withEvents: boolean): Buffer[] {
    const found = this.issued(type, body, 62).filter(({ key }) => !this.withheld.has(key));
    const isEmptied = Object.values(body).some((value) => this.withEmptyPages.has(String(value)));
    const documents = nonEmpty(isEmptied ? [] : slice(this.inSomeOrder(found), body));
    const events = withEvents ? this.events.filter((it) => documents.includes(it.document)) : [];
    const xmls = [...documents, ...events].map(({ xml }) => xml);
    return this.options.eventsInPage === 'within' ? xmls.slice(0, 50) : xmls;
  }

  xmlText(type: SiegType, key: unknown): string {
    const document = this.documents.get(String(key));
    if (document?.type === type && !this.withheld.has(document.key)) return document.text;
    throw new Refusal(404, NO_XML);
  }

  eventPage(body: Body): Buffer[] {
    const type = typeOf(body.TipoXml);
    const isInRange = this.range(body.DataInicioEvento, body.DataFimEvento, 62);
    const isOwn = this.filter(body);
    const found = this.events.filter(
      ({ document, eventType, happenedAt }) =>
        document.type === type &&
        eventType === String(body.TipoEvento ?? eventType) &&
        isOwn(document) &&
        isInRange(happenedAt),
    );
    return slice(this.inSomeOrder(found), body).map(({ xml }) => xml);
  }

  reported(type: SiegType, taxId: string, year: unknown, month: unknown): SiegDocument[] {
    this.checkTaxId(taxId);
    const start = `${String(year)}-${padded(String(month), 2)}`;
    return [...this.documents.values()].filter(
      (it) =>
        it.type === type &&
        it.issuedAt.startsWith(start) &&
        [it.issuer, it.recipient, it.taker].includes(taxId),
    );
  }

  private issued(type: SiegType, body: Body, longestDays: number): SiegDocument[] {
    const isInRange = this.range(body.DataEmissaoInicio, body.DataEmissaoFim, longestDays);
    const isOwn = this.filter(body);
    return [...this.documents.values()].filter(
      (it) => it.type === type && isOwn(it) && isInRange(it.issuedAt),
    );
  }

  private checkTaxId(taxId: string): void {
    if (this.failing.has(taxId)) throw new Refusal(500, 'Ocorreu um erro inesperado');
    const shape = this.options.lettersAccepted ? /^([\dA-Z]{14}|\d{11})$/ : /^(\d{14}|\d{11})$/;
    if (!shape.test(taxId)) throw new Refusal(400, 'CNPJ inválido');
  }

  private filter(body: Body): (document: SiegDocument) => boolean {
    const given = Object.entries(FILTERS).filter(([field]) => body[field]);
    if (given.length === 0 && !this.options.wholeAccountQueries)
      throw new Refusal(400, 'Informe um CNPJ');
    for (const [field] of given) this.checkTaxId(String(body[field]));
    return (document) => given.every(([field, role]) => document[role] === body[field]);
  }

  private range(from: unknown, to: unknown, longestDays: number): (time: string) => boolean {
    const { utcDays, endDayCovered } = this.options;
    const midnight = (day: unknown): number =>
      Date.parse(`${String(day).slice(0, 10)}T00:00:00${utcDays ? 'Z' : '-03:00'}`);
    const [start, end] = [midnight(from), midnight(to)];
    if (!(end - start <= longestDays * DAY_MS)) throw new Refusal(400, 'Período inválido');
    const limit = end + (endDayCovered ? DAY_MS : 0);
    return (time) => Date.parse(time) >= start && Date.parse(time) < limit;
  }

  private inSomeOrder<Item>(items: Item[]): Item[] {
    if (!this.options.reorderPages) return items;
    this.shuffles += 1;
    return items
      .map((item, index) => ({ item, rank: hash('md5', `${this.shuffles} ${index}`) }))
      .sort((a, b) => (a.rank < b.rank ? -1 : 1))
      .map(({ item }) => item);
  }
}
