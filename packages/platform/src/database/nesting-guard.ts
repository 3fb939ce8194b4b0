let guards = 0;

/** The functions on the stack, and the async ones that await it. */
function callerNames(): (string | null)[] {
  // eslint-disable-next-line @typescript-eslint/unbound-method -- it is only put back
  const { prepareStackTrace, stackTraceLimit } = Error;
  Error.stackTraceLimit = Infinity;
  Error.prepareStackTrace = (_, frames) => frames.map((frame) => frame.getFunctionName());
  const { stack } = new Error();
  Object.assign(Error, { prepareStackTrace, stackTraceLimit });
  return stack as unknown as (string | null)[];
}

/**
 * Refuses a database call that one of the same database's callbacks is waiting for. On SQLite it would
 * wait for ever, and on MySQL it would run outside the transaction.
 *
 * Callbacks run under a function with a unique name, which is then looked for in V8's async stack
 * trace. AsyncLocalStorage would slow every promise on Node 20, and would also blame work that a
 * callback only started. The trace does not reach through a queue or a promise that several await.
 */
export class NestingGuard {
  private readonly name = `databaseCallback${(guards += 1)}`;
  private running = 0;

  readonly run = Object.defineProperty(
    async <T>(callback: () => Promise<T>): Promise<T> => {
      this.running += 1;
      try {
        return await callback();
      } finally {
        this.running -= 1;
      }
    },
    'name',
    { value: this.name },
  );

  check(): void {
    if (this.running > 0 && callerNames().includes(this.name)) {
      throw new Error("Database calls must not nest. Use the outer callback's session instead.");
    }
  }
}
