import { z } from 'zod';
import { addComplaint, message } from '../message.js';
import { textField } from './fields.js';
import { fieldErrorsOf, WORDING } from './validation.js';

const quotesInput = z
  .string()
  .superRefine((text, context) => addComplaint(context, message('odd', `${text}?`, { text })));

test.each([
  ['required', z.string(), undefined, {}],
  ['wrong_type', z.number(), 'a', { expected: 'number' }],
  ['wrong_format', z.email(), 'a', { format: 'email' }],
  ['not_one_of', z.enum(['a', 'b']), 'c', { values: ['a', 'b'] }],
  ['too_small', z.number().min(1), 0, { type: 'number', inclusive: true, least: 1 }],
  ['too_big', z.array(z.null()).max(0), [null], { type: 'array', inclusive: true, most: 0 }],
  ['invalid_value', z.union([z.number(), z.boolean()]), 'a', {}],
  ['unknown_field', z.strictObject({}), { a: 1 }, {}],
  ['text_too_long', textField(2), 'abc', { most: 2 }],
  ['odd', quotesInput, 'abc', { text: 'abc' }],
  ['text', z.string().regex(/a/, 'must hold an a'), 'b', { text: 'must hold an a' }],
])('a refused value is given the code %s', (code, schema, input, params) => {
  const errors = fieldErrorsOf(schema.safeParse(input, WORDING).error);
  expect(errors.map((it) => [it.code, it.params])).toEqual([[code, params]]);
});
