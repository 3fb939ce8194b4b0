import { RequestError } from './client.js';

const NUMBER_OR_BOOLEAN = /^(-?\d+(\.\d+)?|true|false)$/;

/** Whether a refusal says that the field, or one of several forms that hold it, is no text. */
function wantsNoText(refusal: string, field: string): boolean {
  return refusal.split('; ').some((error) => {
    const [name, message = ''] = error.split(/: (.*)/);
    if (name === field && /number|integer|boolean/.test(message)) return true;
    return message === 'Invalid input' && `${field}.`.startsWith(`${name}.`);
  });
}

function retyped(value: unknown, refusal: string, path: string[] = []): unknown {
  if (typeof value === 'string') {
    const text = value.trim();
    if (!NUMBER_OR_BOOLEAN.test(text) || !wantsNoText(refusal, path.join('.'))) return value;
    return /\d/.test(text) ? Number(text) : text === 'true';
  }
  if (typeof value !== 'object' || value === null) return value;
  const entries = Object.entries(value).map(
    ([key, it]) => [key, retyped(it, refusal, [...path, key])] as const,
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
    if (!(error instanceof RequestError && error.status === 400)) throw error;
    const corrected = retyped(body, error.message) as Body;
    if (JSON.stringify(corrected) === JSON.stringify(body)) throw error;
    await sendWithTypes(corrected, send);
  }
}
