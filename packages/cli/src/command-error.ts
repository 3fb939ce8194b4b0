/** Something for the user to put right. It is shown without a stack trace. */
export class CommandError extends Error {
  override readonly name: string = 'CommandError';
}
