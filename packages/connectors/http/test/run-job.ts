import { TestConnection, TestReply } from '@catraca/connector-kit/testing';
import http from '../src/index.js';

export const Raw = TestReply;

const withUrl = (settings) => ({
  settings: { url: settings.streams ? undefined : 'http://127.0.0.1/rows', ...settings },
});

/** An `http` connection in memory, with two attempts a task. `answer(call)` is the source. */
export function connect(settings, answer) {
  const provider = (call) =>
    answer(Object.assign(call, { body: call.body && JSON.parse(call.body) }));
  const connection = new TestConnection(
    { ...http, retry: { ...http.retry, attempts: 2 } },
    { ...withUrl(settings), provider },
  );
  const edit = connection.edit.bind(connection);
  return Object.assign(connection, { edit: (changed) => edit(withUrl(changed)) });
}

export const rows = (count, from = 0) =>
  Array.from({ length: count }, (_, n) => ({ id: from + n }));

export const stored = (connection, kind = 'item') =>
  connection
    .find(kind)
    .map(({ data }) => data)
    .sort((a, b) => a.id - b.id);
