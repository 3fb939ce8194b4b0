import type { Problem } from './generated.js';

export type FieldError = NonNullable<Problem['errors']>[number];

/** The server's refusal, or with status 0 and the reason `unreachable`, the lack of any reply. */
export class ApiError extends Error {
  readonly code: string;
  readonly params: Problem['params'] | undefined;
  readonly errors: FieldError[];

  constructor(
    readonly status: number,
    readonly reason: string,
    message: string,
    { code = reason, params, errors = [] }: Partial<Problem> = {},
  ) {
    super(message);
    this.code = code;
    this.params = params;
    this.errors = errors;
  }

  /** The same request may succeed later. It may also have succeeded already. */
  get isTransient(): boolean {
    return this.status === 0 || this.status >= 500 || this.reason === 'rate_limited';
  }
}

/** Whether the server refused with this `reason`. */
export const isRefusal = (error: unknown, reason: string): boolean =>
  error instanceof ApiError && error.reason === reason;
