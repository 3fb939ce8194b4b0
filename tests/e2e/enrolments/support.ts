import { imported, lines } from '../reports/files.js';

/** Enrols students in a class. `from` and `to` are dates, both included. */
export async function enrol(api, { code }, students, { from = '', to = '' } = {}) {
  const rows = students.map(({ matricula }) => `${code},${matricula},${from},${to}`);
  const result = await imported(api, 'enrolments', lines('class,matricula,from,to', ...rows));
  expect(result.rejected).toEqual([]);
  return result;
}

export const enrolmentsOf = (api, code) =>
  api.all(`/classes/${encodeURIComponent(code)}/enrolments`);

/** The matrículas of those who have not left the class, sorted. */
export const enrolledIn = async (api, code) =>
  (await enrolmentsOf(api, code)).flatMap((it) => (it.hasEnded ? [] : it.matricula)).sort();
