import type { Parties } from './fiscal/fiscal-file.js';

export const TYPES = ['NFe', 'CTe'] as const;
export type DocumentType = (typeof TYPES)[number];
export type Party = keyof Parties;
export type Role = 'issuer' | 'recipient' | 'taker';

/** What SIEG filters by. A company with several roles in a document is filed under the first. */
export const ROLES: Record<DocumentType, Role[]> = {
  NFe: ['issuer', 'recipient'],
  CTe: ['taker', 'issuer', 'recipient'],
};

/** The first of these that the company is decides the document's direction. */
const BY_DIRECTION: Record<DocumentType, Party[]> = {
  NFe: ['recipient', 'issuer'],
  CTe: ['taker', 'issuer', 'recipient', 'sender', 'dispatcher', 'receiver'],
};
const INCOMING: Party[] = ['taker', 'recipient', 'receiver'];

/** Every role that the company has in a document, the one that decides its direction first. */
export function rolesOf(taxId: string, type: DocumentType, parties: Parties): Party[] {
  return BY_DIRECTION[type].filter((party) => parties[party] === taxId);
}

export function mainRole(type: DocumentType, roles: Party[]): Role | undefined {
  return ROLES[type].find((role) => roles.includes(role));
}

export function directionOf([first]: Party[]): 'incoming' | 'outgoing' | undefined {
  if (!first) return undefined;
  return INCOMING.includes(first) ? 'incoming' : 'outgoing';
}
