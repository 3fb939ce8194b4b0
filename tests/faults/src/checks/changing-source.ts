import type { History, SourceRow, StoredRecord } from '../history.js';
import { CLOCK_TOLERANCE_MS, groupBy, recordName, sum } from './tools.js';

/** A job that is not sure of having read every row may say so, by any other ending. */
export function* noJobPassesOverARow({ changing, tables }: History): Iterable<string> {
  const ids = new Map(tables.records.map((it) => [recordName(it), it.id]));
  for (const { connection, rows } of changing) {
    for (const { id, status, createdAt, finishedAt, results } of tables.jobs.filter(
      (it) => it.connection === connection,
    )) {
      if (status !== 'completed') continue;
      const read = new Set(results);
      for (const row of rows) {
        const wasThereThroughout =
          row.addedAt < createdAt - CLOCK_TOLERANCE_MS &&
          (row.removedAt ?? Infinity) > Number(finishedAt) + CLOCK_TOLERANCE_MS;
        const name = recordName({ connection, ...row });
        if (wasThereThroughout && !read.has(ids.get(name) ?? ''))
          yield `job ${id} completed without ${name}`;
      }
    }
  }
}

/** `states` are the versions of one record that were seen, in order. */
function* wereTrue(states: StoredRecord[], row: SourceRow | undefined): Iterable<string> {
  let newest = 0;
  for (const state of states) {
    const what = `${recordName(state)} v${state.version}`;
    const revision = row?.revisions.indexOf(state.json) ?? -1;
    if (revision < 0) yield `${what} is ${state.json}, which the source never held`;
    else if (revision < newest) yield `${what} went back to ${state.json}`;
    newest = Math.max(newest, revision);
    if (state.isDeleted && (row?.removedAt ?? Infinity) > state.updatedAt + CLOCK_TOLERANCE_MS)
      yield `${what} is marked as deleted, and the source still had it`;
  }
}

/** Every version was once true, and the last job, which met no change, left each record as it is. */
export function* recordsFollowTheSource({ changing, tables }: History): Iterable<string> {
  for (const { connection, jobIds, rows, feed } of changing) {
    const records = tables.records.filter((it) => it.connection === connection);
    const rowsByName = new Map(rows.map((row) => [recordName({ connection, ...row }), row]));
    for (const [name, states] of groupBy([...feed, ...records], recordName)) {
      yield* wereTrue(states, rowsByName.get(name));
    }

    const stored = new Map(records.map((it) => [recordName(it), it]));
    for (const [name, { removedAt, revisions }] of rowsByName) {
      const record = stored.get(name);
      const live = record && !record.isDeleted ? record.json : 'gone';
      const wanted = removedAt === null ? revisions.at(-1) : 'gone';
      if (live !== wanted) yield `${name} is ${live}, and at the source it is ${wanted}`;
    }

    const jobs = tables.jobs.filter((it) => it.connection === connection);
    const { status } = jobs.find(({ id }) => id === jobIds.at(-1)) ?? {};
    if (status !== 'completed') yield `the last job of ${connection} ended as ${status}`;
    const created = sum(jobs.map((job) => job.created));
    if (created !== records.length)
      yield `the jobs of ${connection} created ${created} of ${records.length} records`;
  }
}
