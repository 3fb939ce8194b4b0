import { checkInIdentificationMethodValues, type ApiError } from '@catraca/api-client';

export type Direction = 'in' | 'out';
export type Method = (typeof checkInIdentificationMethodValues)[number];

export const isTyped = (method: Method): boolean => method === 'MATRICULA' || method === 'CPF';

/** Cards and badges first, then what is typed. */
export const METHODS = checkInIdentificationMethodValues.toSorted(
  (a, b) => Number(isTyped(a)) - Number(isTyped(b)),
);

export interface Identifier {
  identificationMethod: Method;
  identificationValue: string;
}

export interface Scan extends Identifier {
  idempotencyKey: string;
  direction: Direction;
  roomId: string;
  /** By the server's clock, as well as the kiosk could tell. */
  scannedAt: number;
  /** By the device's own clock. */
  deviceTime: number;
}

export type ScanResult =
  | { kind: 'entered' | 'already-inside' | 'left' | 'saved' }
  | { kind: 'refused'; error: ApiError }
  | { kind: 'unreadable' | 'not-accepted' | 'not-saved' };

/** A badge is recognised by its prefix. Any other text is taken to be of the `usual` method. */
export function identifierOf(text: string, usual: Method): Identifier {
  const value = text.trim();
  return {
    identificationMethod: /^badge\./i.test(value) ? 'QR_CODE' : usual,
    identificationValue: value,
  };
}

const SHAPES: Record<Method, RegExp> = {
  MATRICULA: /^.{1,64}$/u,
  CPF: /^[.\-\s]*(\d[.\-\s]*){11}$/,
  CARD: /^.{1,128}$/u,
  QR_CODE: /^badge\.[\w.-]{1,500}$/i,
};

/** Checked here too, or an offline kiosk would save a scan that the server rejects. */
export function isWellFormed(identifier: Identifier): boolean {
  return SHAPES[identifier.identificationMethod].test(identifier.identificationValue);
}
