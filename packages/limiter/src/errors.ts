import type { z } from 'zod';

export type LimiterErrorCode =
  | 'invalid_option'
  | 'cost_too_high'
  | 'refused'
  | 'closed'
  | 'store_unavailable'
  | 'store_unsuitable';

/** A program can load both the ES and the CommonJS build. `instanceof` then holds between them. */
export function recogniseAcrossBuilds(type: { prototype: object }, name: string): void {
  const mark = Symbol.for(`@catraca/limiter/${name}`);
  Object.defineProperty(type.prototype, mark, { value: true });
  Object.defineProperty(type, Symbol.hasInstance, {
    value(this: unknown, candidate: unknown): boolean {
      // Subclasses inherit this method, and are told apart in the usual way.
      if (this !== type) return Function.prototype[Symbol.hasInstance].call(this, candidate);
      return mark in Object(candidate);
    },
  });
}

export class LimiterError extends Error {
  static {
    recogniseAcrossBuilds(this, 'LimiterError');
  }

  override readonly name: string = 'LimiterError';

  constructor(
    readonly code: LimiterErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

export function invalidOption(name: string, problem: string): LimiterError {
  return new LimiterError('invalid_option', `${name}: ${problem}`);
}

/** Returns `value` as the schema reads it, or throws an error that names the first bad field. */
export function parseOption<Schema extends z.ZodType>(
  name: string,
  schema: Schema,
  value: unknown,
): z.output<Schema> {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw invalidOption([name, ...(issue?.path ?? [])].join('.'), issue?.message ?? 'invalid');
}
