import { createHmac } from 'node:crypto';
import type { Platform } from '@catraca/platform';

/** `entry` is the subject of a `StudentSynced`; `source` is a user's id at the roster's provider. */
export type TombstoneKind = 'matricula' | 'cpf' | 'entry' | 'source';
export type Tombstoner = (kind: TombstoneKind, value: string) => string;

/** Recognises an erased student's identifiers. Keyed, because a plain hash is undone by trying them all. */
export function tombstoner(platform: Pick<Platform, 'deriveKey'>): Tombstoner {
  const key = platform.deriveKey('tombstones');
  return (kind, value) =>
    createHmac('sha256', key).update(`${kind}:${value.trim().normalize()}`).digest('base64url');
}
