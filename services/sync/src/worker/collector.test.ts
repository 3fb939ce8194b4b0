import { message } from '@catraca/platform';
import { Collector } from './collector.js';

test('a rejection keeps its code, and no secret in its text or its parameters', () => {
  const collector = new Collector([{ token: 'dummy-token' }], () => ({ account: 'a', readAt: 0 }));
  const cause = message('odd', 'It holds dummy-token', { value: 'dummy-token' });
  const { rejected } = collector.finish({
    kind: 'done',
    records: [{ kind: 'item', key: '', data: {} }],
    rejected: [{ label: 'row 1', cause }],
  });
  expect(rejected.map((it) => it.cause)).toEqual([
    message('odd', 'It holds [secret]', { value: '[secret]' }),
    expect.objectContaining({ code: 'bad_record_key' }),
  ]);
});
