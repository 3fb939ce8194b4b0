import { clock, valueAt, words, type NewRecord } from '@catraca/connector-kit';
import {
  confirmedAt,
  groupOf,
  isAmendment,
  revisionOf,
  textAt,
  type Group,
} from './declaration.js';
import type { SideCall } from './settings.js';

export interface Invoice {
  /** Empty when the portal knows of no DU-E for it. */
  dues: string[];
  /** Null after a 204, and when a DU-E's own items made the look-up needless. */
  reply: unknown;
}

export interface Due {
  status: string | null;
  group: Group;
  /** The revision in which it was last seen to change after its confirmation. */
  amendedAt: string | null;
  reply: unknown;
}

/** The drawback acts of one regime, or the requirements, of a DU-E. */
export interface SideList {
  due: string;
  side: SideCall;
  reply: unknown[];
}

/** What a person should know about a DU-E. */
export const NOTICES = {
  cancelled: words('Cancelled', 'Cancelada'),
  halted: words('Halted', 'Interrompida'),
  blocked: words('Blocked', 'Bloqueada'),
  active_requirement: words('Active requirement', 'Exigência ativa'),
  unlinked_act: words('Unlinked act', 'Ato não vinculado'),
  amended_after_confirmation: words('Amended after confirmation', 'Retificada após a averbação'),
};
export type Notice = keyof typeof NOTICES;

const thoseTrue = (checks: Partial<Record<Notice, boolean>>): Notice[] =>
  (Object.keys(checks) as Notice[]).filter((notice) => checks[notice]);

export function dueNotices({ reply, amendedAt }: Due): Notice[] {
  const isSet = (flag: string): boolean => valueAt(reply, flag) === true;
  return thoseTrue({
    cancelled: groupOf(reply) === 'cancelled',
    halted: groupOf(reply) === 'halted',
    blocked: isSet('bloqueio') || isSet('impedidoDeEmbarque'),
    active_requirement: isSet('exigenciaAtiva'),
    amended_after_confirmation: amendedAt !== null,
  });
}

export function sideNotices({ side, reply }: SideList): Notice[] {
  const has = (path: string, value: string): boolean =>
    reply.some((it) => textAt(it, path)?.toUpperCase() === value);
  return side === 'requirements'
    ? thoseTrue({ active_requirement: has('situacao.descricao', 'ATIVA') })
    : thoseTrue({ unlinked_act: has('situacao.codigo', 'NAO_VINCULADO') });
}

/** Whether a list may change although its DU-E's revision does not. */
export const isUnsettled = (list: SideList): boolean =>
  sideNotices(list).length > 0 ||
  list.reply.some((it) => textAt(it, 'situacao.codigo') === 'AGUARDANDO_VINCULO');

export function dueFrom(reply: unknown, before: Due | undefined): Due {
  const isAmended = groupOf(before?.reply) === 'confirmed' && isAmendment(before?.reply, reply);
  return {
    status: textAt(reply, 'situacao') ?? null,
    group: groupOf(reply),
    amendedAt: isAmended
      ? (revisionOf(reply) ?? new Date(clock.now()).toISOString())
      : (before?.amendedAt ?? null),
    reply,
  };
}

export function invoiceRecord(key: string, data: Invoice): NewRecord {
  return { kind: 'invoice', key, data, summary: { dues: data.dues.slice(0, 50) } };
}

export function dueRecord(key: string, data: Due, before: Due | undefined): NewRecord {
  const summary = {
    status: data.status,
    previousStatus: before?.status ?? null,
    group: data.group,
    revision: revisionOf(data.reply) ?? null,
    confirmedAt: confirmedAt(data.reply) ?? null,
    notices: dueNotices(data),
  };
  return { kind: 'due', key, data, summary };
}

export function sideIdentity(due: string, side: SideCall): Pick<NewRecord, 'kind' | 'key'> {
  return side === 'requirements'
    ? { kind: side, key: due }
    : { kind: 'acts', key: `${due}:${side}` };
}

export function sideRecord(data: SideList): NewRecord {
  const summary = { due: data.due, count: data.reply.length, notices: sideNotices(data) };
  return { ...sideIdentity(data.due, data.side), data, summary };
}

/** For a job's `counts`. */
export const countsOf = (notices: Notice[]): Record<string, number> =>
  Object.fromEntries(notices.map((notice) => [notice, 1]));
