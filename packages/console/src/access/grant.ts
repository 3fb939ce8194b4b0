import type { NewToken } from '@catraca/api-client';
import { api } from '../api/client.js';
import { METHODS, type Method } from '../kiosk/scan.js';
import { issueLink } from '../session/sign-in.js';
import { withQuery } from '../ui/address-state.js';

export const KINDS = ['staff', 'operator', 'kiosk', 'sign', 'viewer', 'gateway', 'admin'] as const;
export type Kind = (typeof KINDS)[number];

export const HTTP_METHODS = ['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE', 'OPTIONS'] as const;

const DAY_MS = 86_400_000;

/** The form's fields. Only those of the chosen kind are sent. */
export interface Values {
  kind: Kind;
  name: string;
  roomId: string;
  methods: Method[];
  building: string;
  buildings: string[];
  connections: string[];
  httpMethods: (typeof HTTP_METHODS)[number][];
  sharePercent: string;
  asToken: boolean;
  /** Empty for a token that never expires. */
  days: string;
}

export const isToken = ({ kind, asToken }: Values): boolean =>
  kind === 'gateway' || (asToken && kind !== 'sign');

const unlessEmpty = <T>(list: T[]): T[] | undefined => (list.length > 0 ? list : undefined);

function scopeOf(values: Values): Partial<NewToken> {
  const { kind, roomId, methods } = values;
  const connections = unlessEmpty(values.connections);
  if (kind === 'staff') return { buildings: unlessEmpty(values.buildings) };
  if (kind === 'operator') return { connections };
  if (kind === 'kiosk')
    return { roomId, methods: methods.length < METHODS.length ? methods : undefined };
  if (kind !== 'gateway') return {};
  const sharePercent = Number(values.sharePercent) || undefined;
  return { connections, httpMethods: unlessEmpty(values.httpMethods), sharePercent };
}

/** A corridor sign is a viewer whose link opens on the sign. */
export function issue(
  values: Values,
): Promise<{ url: string; expiresAt: string } | { token: string }> {
  const { kind, name, building, days } = values;
  if (kind === 'sign') return issueLink({ role: 'viewer', name }, withQuery('/sign', { building }));
  const grant = { role: kind, name, ...scopeOf(values) };
  if (!isToken(values)) return issueLink(grant);
  const expiresAt = days ? new Date(Date.now() + Number(days) * DAY_MS).toISOString() : undefined;
  return api.post('/tokens', { body: { ...grant, expiresAt } });
}
