import { strToU8, zipSync } from 'fflate';

export const lines = (...rows) => `${rows.join('\r\n')}\r\n`;

export const zip = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));

export const upload = (api, things, file, query = '') =>
  api.post(`/${things}/import?${query}`, file, { 'content-type': 'text/csv' });

/** The reply to an import that has to succeed. */
export async function imported(api, things, file, query?) {
  const reply = await upload(api, things, file, query);
  expect(reply).toMatchObject({ status: 200 });
  return reply.body;
}

/** Every note on a row has a code and parameters. */
export const coded = (note) => ({ code: expect.any(String), params: expect.any(Object), ...note });

export const outcome = ({ rejected = [], overruled = [], ...counts }) =>
  expect.objectContaining({
    created: 0,
    updated: 0,
    unchanged: 0,
    rejected: rejected.map(coded),
    overruled: overruled.map(coded),
    ...counts,
  });

/** An edit by staff that has to succeed. */
export async function edit(api, things, { id, version }, fields) {
  const reply = await api.patch(`/${things}/${id}`, version, fields);
  expect(reply).toMatchObject({ status: 200 });
  return reply.body;
}

export const studentCalled = async (api, matricula) =>
  (await api.read(`/students?matricula=${encodeURIComponent(matricula)}`)).items[0];
