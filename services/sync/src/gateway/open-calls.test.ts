import { MIB } from '@catraca/platform';
import { Registry } from 'prom-client';
import { OpenCalls } from './open-calls.js';

const callOf = (id) => ({ caller: { id }, heldBytes: 0 });
const refusal = (status, reason) => expect.objectContaining({ status, reason });

let calls;
beforeEach(() => (calls = new OpenCalls({ metrics: new Registry() }, { repeat() {} })));

function fill(id) {
  const own = Array.from({ length: 1000 }, () => callOf(id));
  for (const call of own) calls.open(call);
  return own;
}

test('a token that has its fill of calls leaves room for others, up to the limit on all', () => {
  const [first] = fill('a');
  expect(() => calls.open(callOf('a'))).toThrow(refusal(429, 'too_many_calls'));
  for (const id of 'bcde') fill(id);
  expect(() => calls.open(callOf('f'))).toThrow(refusal(503, 'overloaded'));
  calls.close(first);
  expect(() => calls.open(callOf('a'))).not.toThrow();
});

test('held bodies share one limit, and a call that ends gives its bytes back', () => {
  const [first, second] = fill('a');
  calls.hold(first, 128 * MIB);
  expect(() => calls.hold(second, 1)).toThrow(refusal(503, 'overloaded'));
  calls.close(first);
  expect(() => calls.hold(second, 128 * MIB)).not.toThrow();
});
