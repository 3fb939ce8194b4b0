import { newTrace, readTrace } from './trace.js';

const [TRACE_ID, SPAN_ID] = ['4bf92f3577b34da6a3ce929d0e0e4736', '00f067aa0ba902b7'];
const VALID = `00-${TRACE_ID}-${SPAN_ID}-01`;

test('a traceparent is kept, and one of a later version is cut to what is known', () => {
  const own = newTrace();
  expect([VALID, own].map(readTrace)).toEqual([VALID, own]);
  expect(readTrace(`cc-${TRACE_ID}-${SPAN_ID}-01-future`)).toBe(VALID);
});

test.each([
  undefined,
  7,
  '',
  VALID.toUpperCase(),
  `${VALID}-more`,
  `${VALID}, ${VALID}`,
  `ff-${TRACE_ID}-${SPAN_ID}-01`,
  `00-${'0'.repeat(32)}-${SPAN_ID}-01`,
  `00-${TRACE_ID}-${'0'.repeat(16)}-01`,
])('%j is ignored', (value) => expect(readTrace(value)).toBeUndefined());
