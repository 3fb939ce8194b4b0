import assert from 'node:assert/strict';
import { TestConnection, TestReply } from 'catraca/connector/testing';
import library from './library.mjs';

const pages = new Map();
pages.set('/branches/default/books', ['1', '2']).set('/books/1', { title: 'Iracema' });
const connection = new TestConnection(library, {
  settings: { baseUrl: 'http://127.0.0.1' },
  secrets: { token: 'made-up' },
  provider: ({ path }) => pages.get(path) ?? new TestReply(404),
});

const job = await connection.run();
assert.equal(job.failures[0]?.cause, 'HTTP 404 from /books/2');
assert.equal(connection.calls.length, 3);
await connection.action('lend', { isbn: '1', reader: 'Ana' });
assert.deepEqual(await connection.report('books'), [
  { isbn: '1', title: 'Iracema', reader: 'Ana' },
]);
