import { z } from 'zod';
import type { Store } from './ledger/protocol.js';

export const storeSchema = z.custom<Store>(
  (store) => typeof (store as Partial<Store> | undefined)?.apply === 'function',
  'Expected a MemoryStore, a RedisStore or a DurableStore',
);

export function callbackSchema<Argument>(): z.ZodOptional<z.ZodType<(value: Argument) => void>> {
  const isFunction = (value: unknown): boolean => typeof value === 'function';
  return z.custom<(value: Argument) => void>(isFunction, 'Expected a function').optional();
}
