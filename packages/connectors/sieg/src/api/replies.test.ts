import { zipSync } from 'fflate';
import { xmlsOf } from './replies.js';

const XML = Buffer.from('\ufeff<nfeProc>São</nfeProc>');
const LATIN1 = '<?xml version="1.0" encoding="ISO-8859-1"?><nfeProc>São</nfeProc>';
const base64 = XML.toString('base64');
const zip = (files) => Buffer.from(zipSync(files));
const json = JSON.stringify;

const read = (body, status = 200) =>
  xmlsOf({
    url: new URL('http://127.0.0.1/route?api_key=dummy'),
    status,
    headers: {},
    body: Buffer.from(body),
  });

test.each(
  Object.entries({
    'a ZIP': zip({ 'folder/a.XML': XML, 'readme.txt': XML }),
    'a ZIP in base64': json({ IsSuccess: true, Data: zip({ 'a.xml': XML }).toString('base64') }),
    'an array': json([base64]),
    'an array inside a string': json(json([base64])),
    'an object': json({ xmls: [base64] }),
    'events in an envelope': json({ Data: { Eventos: [{ Xml: base64 }] } }),
    'a string of XML': json(XML.toString()),
    'XML in Status': json({ Data: null, Status: XML.toString() }),
    'bare XML': XML,
  }),
)('%s gives the bytes untouched', async (_shape, body) => expect(await read(body)).toEqual([XML]));

test('XML in a string gets the encoding that it declares', async () => {
  expect(await read(json(LATIN1))).toEqual([Buffer.from(LATIN1, 'latin1')]);
});

test('a damaged item keeps its place in the page', async () => {
  expect(await read(json([base64, '???']))).toEqual([XML, Buffer.alloc(0)]);
});

test.each([
  [404, json(['Nenhum arquivo XML localizado'])],
  [404, json({ IsSuccess: false, ErrorMessage: 'Nenhum arquivo XML localizado.' })],
  [200, 'Eventos não encontrados!'],
  [200, '["Eventos n\\u00e3o encontrados!"]'],
  [200, zip({})],
])('a %i that says so means that there is nothing (%#)', async (status, body) =>
  expect(await read(body, status)).toEqual([]),
);

const zeros = (mebibytes) => new Uint8Array(mebibytes * 2 ** 20);
const many = (count, bytes) =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [`${n}.xml`, bytes]));

test.each([
  ['another 404', 404, json(['No route']), 'fail'],
  ['an error as an array', 200, json(['Erro']), 'retry'],
  ['an error in Status', 200, json({ Status: ['Erro ao consultar'] }), 'retry'],
  ['a success that is none', 200, json({ IsSuccess: false, Data: [] }), 'retry'],
  ['a 429 in the envelope', 200, json({ IsSuccess: false, StatusCode: 429 }), 'throttled'],
  ['an empty body', 200, '', 'retry'],
  ["a proxy's page", 200, '<html><body>Wait</body></html>', 'retry'],
  ['a 500 that says no data', 500, 'Nenhum arquivo XML localizado', 'retry'],
  [
    'a wrong key',
    200,
    json(['Não Autenticado: Erro ao obter dados de usuário']),
    'bad-credentials',
  ],
  ['a cut ZIP', 200, zip({ 'a.xml': XML }).subarray(0, 60), 'retry'],
  ['a ZIP with a huge entry', 200, zip({ 'a.xml': zeros(9) }), 'retry'],
  ['a ZIP that is huge in all', 200, zip(many(9, zeros(8))), 'retry'],
  ['a ZIP of too many files', 200, zip(many(1001, XML)), 'retry'],
])('%s is never an empty page', async (_what, status, body, kind) => {
  await expect(read(body, status)).rejects.toMatchObject({ outcome: { kind } });
});
