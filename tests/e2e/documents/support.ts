import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { strToU8, zipSync } from 'fflate';

const BUNDLED_READER = join(
  import.meta.dirname,
  '../../../dist/services/sync/dist/documents/extract-text.js',
);
const THREAD = `
  const { parentPort, workerData } = require('node:worker_threads');
  const loading = import(require('node:url').pathToFileURL(workerData));
  parentPort.on('message', async (upload) =>
    parentPort.postMessage(await (await loading).default(upload)));`;

export const sample = (name) => readFileSync(join(import.meta.dirname, 'cases', name));

/** Gives the enclosing suite the reader that ships, in a thread as the service runs it. */
export function useReader() {
  let thread;
  beforeAll(() => {
    thread = new Worker(THREAD, { eval: true, workerData: BUNDLED_READER });
  });
  afterAll(() => thread.terminate());
  return async (name, file = sample(name)) => {
    thread.postMessage({ name, file: Buffer.from(file) });
    const [found] = await once(thread, 'message', { signal: AbortSignal.timeout(60_000) });
    return {
      ...found,
      text: found.passages?.map(({ text }) => text).join(''),
      unread: found.unreadParts?.map(({ kind, places }) => `${kind} ${places}`.trim()),
    };
  };
}

const OPEN_XML = 'http://schemas.openxmlformats.org';
const NAMESPACES = Object.entries({
  w: `${OPEN_XML}/wordprocessingml/2006/main`,
  r: `${OPEN_XML}/officeDocument/2006/relationships`,
  m: `${OPEN_XML}/officeDocument/2006/math`,
  a: `${OPEN_XML}/drawingml/2006/main`,
  c: `${OPEN_XML}/drawingml/2006/chart`,
  mc: `${OPEN_XML}/markup-compatibility/2006`,
  w14: 'http://schemas.microsoft.com/office/word/2010/wordml',
  v: 'urn:schemas-microsoft-com:vml',
  o: 'urn:schemas-microsoft-com:office:office',
})
  .map(([prefix, uri]) => `xmlns:${prefix}="${uri}"`)
  .join(' ');

const CONTENT_TYPES = `<Types xmlns="${OPEN_XML}/package/2006/content-types">
  <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
  <Override PartName="/word/document.xml" ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"/>
</Types>`;

function relationships(targets) {
  const each = targets.map(
    ([id, type, target]) =>
      `<Relationship Id="${id}" Type="${OPEN_XML}/officeDocument/2006/relationships/${type}" Target="${target}"/>`,
  );
  return `<Relationships xmlns="${OPEN_XML}/package/2006/relationships">${each.join('')}</Relationships>`;
}

/** `parts` are the insides of other parts, by a name such as `styles` or `header2`, their id. */
export function docxOf(body, parts = {}) {
  const typeOf = (name) => name.replace(/\d/, '');
  const part = (root, xml) => `<w:${root} ${NAMESPACES}>${xml}</w:${root}>`;
  const files = {
    '[Content_Types].xml': CONTENT_TYPES,
    '_rels/.rels': relationships([['main', 'officeDocument', 'word/document.xml']]),
    'word/document.xml': part('document', `<w:body>${body}</w:body>`),
    'word/_rels/document.xml.rels': relationships(
      Object.keys(parts).map((name) => [name, typeOf(name), `${name}.xml`]),
    ),
  };
  for (const [name, xml] of Object.entries(parts)) {
    const root = { header: 'hdr', footer: 'ftr' }[typeOf(name)] ?? name;
    files[`word/${name}.xml`] = part(root, xml);
  }
  return zipSync(Object.fromEntries(Object.entries(files).map(([at, xml]) => [at, strToU8(xml)])));
}

/** The heading whose letters are nearest above `value`, in a text whose columns are aligned. */
export function headingOver(text, value, headings) {
  const columnOf = (word) =>
    text
      .split('\n')
      .find((line) => line.includes(word))
      .indexOf(word);
  const distance = (heading) => Math.abs(columnOf(heading) - columnOf(value));
  return headings.toSorted((a, b) => distance(a) - distance(b))[0];
}
