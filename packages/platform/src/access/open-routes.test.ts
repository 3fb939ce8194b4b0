import 'reflect-metadata';
import { addressOf } from './open-routes.js';

test.each([
  ['203.0.113.9', undefined, '203.0.113.9'],
  ['127.0.0.1', undefined, '192.0.2.2'],
  ['10.0.0.5', 'mysql://cluster', '192.0.2.2'],
])('a request from %s, with the database %s, counts as from %s', (ip, databaseUrl, expected) => {
  const headers = { 'x-forwarded-for': '192.0.2.1, 192.0.2.2' };
  expect(addressOf({ ip, headers }, { databaseUrl })).toBe(expected);
  expect(addressOf({ ip, headers: {} }, { databaseUrl })).toBe(ip);
});
