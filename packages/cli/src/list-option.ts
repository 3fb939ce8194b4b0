/** Reads an option such as `--buildings "Bloco A, Bloco B"`. */
export const listOf = (text: string): string[] => text.trim().split(/\s*,\s*/);
