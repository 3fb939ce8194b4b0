import { readdir, readFile } from 'node:fs/promises';
import type { Translator } from '@catraca/sync';

const CATALOGUES = new URL('../../console/src/i18n/server/', import.meta.url);

type Catalogue = Record<string, string>;

async function readCatalogues(): Promise<Catalogue> {
  const catalogue: Catalogue = {};
  for (const name of await readdir(CATALOGUES)) {
    Object.assign(catalogue, JSON.parse(await readFile(new URL(name, CATALOGUES), 'utf8')));
  }
  return catalogue;
}

let shared: Promise<Catalogue> | undefined;

/** Words a message in a file as the console does on screen. */
export const portuguese: Translator = {
  async open(own) {
    const { translate } = await import('@catraca/api-client/translate');
    const catalogue = { ...(await (shared ??= readCatalogues())), ...own };
    return (said) => translate(said.text, said, { locale: 'pt-BR', catalogue, labelOf: String });
  },
};
