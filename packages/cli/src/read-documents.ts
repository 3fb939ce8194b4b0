import { readFile } from 'node:fs/promises';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { isPair, isScalar, parseAllDocuments, visit, type Document } from 'yaml';
import { cannotRead, CommandError } from './command-error.js';

/** YAML would read the id 0012345 as 12345, and round a long one. */
function keepIdsAsWritten(document: Document): void {
  visit(document, {
    Scalar(_, node, ancestors) {
      const { value, source = '' } = node;
      if (typeof value !== 'number') return;
      const keys = ancestors.filter(isPair).map(({ key }) => (isScalar(key) ? key.value : key));
      const isChanged = /^\d+$/.test(source) && String(value) !== source;
      if (isChanged || keys.at(-1) === 'id' || keys.includes('secrets')) node.value = source;
    },
  });
}

/** JSON is YAML too. An error names its line and never quotes it, since it may hold a secret. */
export function parseDocuments(text: string, name: string): unknown[] {
  return parseAllDocuments(text).flatMap((document) => {
    const [error] = document.errors;
    if (error) {
      throw new CommandError(
        `${name} is not valid YAML or JSON at line ${error.linePos?.[0].line} (${error.code}).`,
      );
    }
    keepIdsAsWritten(document);
    return (document.toJS() as unknown) ?? [];
  });
}

export async function readDocuments(file: string): Promise<unknown[]> {
  const bytes = await readFile(file).catch(cannotRead(file));
  return parseDocuments(legacyHookDecode(bytes, 'utf-8'), file);
}
