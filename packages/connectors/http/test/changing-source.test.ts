import { connect, Raw, stored } from './run-job.js';

const SEEDS = Number(process.env.SEEDS ?? 5);
const SIZE = 10;

function randomFrom(seed) {
  let state = seed * 2654435761;
  return (below) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

const ORDERS = {
  id: (row) => row.id,
  'oldest change first': (row) => row.turn,
  'newest change first': (row) => -row.turn,
};

const slice = (all, from) => all.slice(Number(from), Number(from) + SIZE);
const STYLES = {
  offset: [{ kind: 'offset' }, (all, { offset }) => ({ rows: slice(all, offset) })],
  'offset with a total': [
    { kind: 'offset', total: 'total' },
    (all, { offset }) => ({ rows: slice(all, offset), total: all.length }),
  ],
  page: [{ kind: 'page' }, (all, { page }) => ({ rows: slice(all, (page - 1) * SIZE) })],
  'page with a total, and 404 past it': [
    { kind: 'page', total: 'total' },
    (all, { page }) => {
      const rows = slice(all, (page - 1) * SIZE);
      return rows.length > 0 || page === '1' ? { rows, total: all.length } : new Raw(404);
    },
  ],
  'links that count pages': [
    { kind: 'link', next: 'next' },
    (all, { page = 1, since = '' }) => ({
      rows: slice(all, (page - 1) * SIZE),
      next: page * SIZE < all.length ? `?page=${Number(page) + 1}&since=${since}` : null,
    }),
  ],
  cursor: [
    { kind: 'cursor', next: 'next' },
    (all, { cursor = -Infinity }, rank) => {
      const rest = all.filter((row) => rank(row) > Number(cursor));
      return { rows: slice(rest, 0), next: rest.length > SIZE ? rank(rest[SIZE - 1]) : null };
    },
  ],
};

/** Between calls, rows are removed, added and edited, at times more than a page of them at once. */
function changingSource(seed, rank, answer) {
  const random = randomFrom(seed);
  const source = { rows: [], isChanging: true, removed: new Set(), answer: serve };
  let [turn, lastId] = [0, 0];
  const stamp = (row) => Object.assign(row, { turn: (turn += 1) });
  const add = () => source.rows.push(stamp({ id: (lastId += 1) }));
  const remove = (at) => source.rows.splice(at, 1).forEach(({ id }) => source.removed.add(id));
  const several = (most, change) => Array.from({ length: 1 + random(most) }, change);
  const changes = [
    () => several(3, () => remove(random(source.rows.length))),
    () => several(15, () => source.rows.length > 30 && remove(0)),
    () => several(12, add),
    () => several(7, () => (remove(0), add())),
    () => several(3, () => stamp(source.rows[random(source.rows.length)])),
  ];
  Array.from({ length: 60 + random(60) }, add);

  function serve({ query }) {
    if (source.isChanging && random(5) === 0) changes[random(changes.length)]();
    const all = source.rows.filter(({ turn: it }) => it >= Number(query.since || 0));
    return answer(
      all.sort((a, b) => rank(a) - rank(b)),
      query,
      rank,
    );
  }
  return source;
}

const cases = Object.keys(STYLES).flatMap((style) => Object.keys(ORDERS).map((it) => [style, it]));

describe.each(cases)('paged by %s, in order of %s', (style, order) => {
  const [paging, answer] = STYLES[style];

  /** Three jobs while the source changes, and one after it has stopped. Returns how many of the three completed. */
  async function story(seed, settings) {
    const source = changingSource(seed, ORDERS[order], answer);
    const connection = connect({ items: 'rows', paging, ...settings }, source.answer);
    let completed = 0;
    for (let run = 0; run < 3; run += 1) {
      const before = structuredClone(source.rows);
      const job = await connection.run();
      if (!job.isComplete) continue;
      completed += 1;
      const now = new Map(source.rows.map((row) => [row.id, row]));
      const untouched = before.filter(({ id, turn }) => now.get(id)?.turn === turn);
      const missed = untouched.filter(
        ({ id, turn }) => connection.records.get(`item ${id}`)?.data.turn !== turn,
      );
      const wronglyDeleted = job.deleted.filter((id) => now.has(Number(id.slice('item '.length))));
      expect({ seed, missed, wronglyDeleted }).toEqual({ seed, missed: [], wronglyDeleted: [] });
    }

    source.isChanging = false;
    expect({ seed, ...(await connection.run()) }).toMatchObject({ seed, failures: [] });
    // Under a watermark, nothing shows that a row has been removed.
    const kept = stored(connection).filter(
      ({ id }) => !settings.watermark || !source.removed.has(id),
    );
    expect({ seed, rows: kept }).toEqual({ seed, rows: source.rows });
    return completed;
  }

  test.each([
    ['with no watermark', {}],
    ['with a watermark', { watermark: { param: 'since', field: 'turn' } }],
  ])('%s, the records match a changing source once it stops changing', async (_, settings) => {
    let completed = 0;
    for (let seed = 1; seed <= SEEDS; seed += 1) completed += await story(seed, settings);
    expect(completed).toBeGreaterThan(0.9 * 3 * SEEDS);
  });
});
