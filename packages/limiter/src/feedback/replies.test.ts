import { feedbackFromError } from './replies.js';

const headers = { 'retry-after': '5' };
const failure = (fields) => Object.assign(new Error('failed'), fields);

test.each([
  ['in `response`', { response: { status: 429, headers } }],
  ['in `$response`', { $response: { statusCode: 429, headers } }],
  ['on the error', { status: 429, headers }],
  ['beside a status in words', { status: 'RESOURCE_EXHAUSTED', statusCode: 429, headers }],
  ['in a cause', { cause: failure({ response: { statusCode: 429, headers } }) }],
])('a reply is found %s', (_, fields) => {
  expect(feedbackFromError(failure(fields))).toEqual({ status: 429, headers });
});

test('a call that never connected is over, with nothing to obey', () => {
  expect(feedbackFromError(failure({ cause: failure({ code: 'ECONNREFUSED' }) }))).toEqual({});
});

test('any other failure may hide a call that is still on its way', () => {
  const loop = failure({});
  loop.cause = loop;
  const own = failure({ status: 504, response: { statusCode: 504, message: 'Too slow' } });
  const thrown = [undefined, null, 'text', loop, own, failure({ code: 'ECONNRESET' })];
  expect(thrown.filter(feedbackFromError)).toEqual([]);
});
