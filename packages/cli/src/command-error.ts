/** Something for the user to put right. It is shown without a stack trace. */
export class CommandError extends Error {
  override readonly name = 'CommandError';
}

export function cannotRead(file: string): (error: NodeJS.ErrnoException) => never {
  return ({ code }) => {
    throw new CommandError(`Cannot read ${file} (${code}).`);
  };
}
