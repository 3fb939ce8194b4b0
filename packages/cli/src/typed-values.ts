import type { FieldError } from '@catraca/api-client';
import { hasStatus } from './client.js';

const NUMBER_OR_BOOLEAN = /^(-?\d+(\.\d+)?|true|false)$/;

/** Whether the server wants a number or a boolean in this field, or refused a union that holds it. */
function wantsNoText(errors: FieldError[], path: string): boolean {
  return errors.some(({ field, message }) => {
    if (field === path && /number|integer|boolean/.test(message)) return true;
    return message === 'Invalid input' && `${path}.`.startsWith(`${field}.`);
  });
}

function retyped(value: unknown, errors: FieldError[], path: string[] = []): unknown {
  if (typeof value === 'string') {
    const text = value.trim();
    if (!NUMBER_OR_BOOLEAN.test(text) || !wantsNoText(errors, path.join('.'))) return value;
    return /\d/.test(text) ? Number(text) : text === 'true';
  }
  if (typeof value !== 'object' || value === null) return value;
  const entries = Object.entries(value).map(
    ([key, it]) => [key, retyped(it, errors, [...path, key])] as const,
  );
  return Array.isArray(value) ? entries.map(([, it]) => it) : Object.fromEntries(entries);
}

/**
 * The environment gives only text, and 0123 may be a password or a limit. Only the server knows
 * which, so text becomes a number or a boolean where the server refuses it for not being one.
 */
export async function sendWithTypes<Body>(
  body: Body,
  send: (body: Body) => Promise<void>,
): Promise<void> {
  try {
    await send(body);
  } catch (error) {
    if (!hasStatus(error, 400)) throw error;
    const corrected = retyped(body, error.errors) as Body;
    if (JSON.stringify(corrected) === JSON.stringify(body)) throw error;
    await sendWithTypes(corrected, send);
  }
}
