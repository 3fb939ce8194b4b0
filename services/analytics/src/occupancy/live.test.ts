import { LiveFeed } from './live-feed.js';
import { Watcher } from './watcher.js';

function fakeStream() {
  const stream = {
    isBacklogged: false,
    isOver: false,
    sent: [],
    open: () => undefined,
    send: (event) => stream.sent.push(event.toString()),
    end: () => (stream.isOver = true),
  };
  return stream;
}

const update = (change?) => ({ snapshot: () => 'snapshot', change });

test('a slow reader misses changes instead of queueing them, and then gets a snapshot', () => {
  const stream = fakeStream();
  const watcher = new Watcher('token', stream);
  watcher.tell(update('a'));
  watcher.tell(update('b'));
  stream.isBacklogged = true;
  watcher.tell(update('c'));
  stream.isBacklogged = false;
  watcher.tell(update());
  watcher.tell(update('d'));
  expect(stream.sent).toEqual(['snapshot', 'b', 'snapshot', 'd']);
});

test('silence brings a heartbeat, and a stream that is not read for 30 s is ended', () => {
  const stream = fakeStream();
  const watcher = new Watcher('token', stream);
  for (const now of [0, 9999, 10_000, 10_500]) watcher.tell(update(), now);
  expect(stream.sent).toEqual(['snapshot', ': heartbeat\n\n']);
  stream.isBacklogged = true;
  watcher.tell(update(), 40_000);
  expect(stream.isOver).toBe(false);
  watcher.tell(update(), 40_001);
  expect(stream.isOver).toBe(true);
});

function feedWith(tokenIds) {
  const session = { select: jest.fn(() => []), findBy: jest.fn(() => []) };
  const feed = new LiveFeed({ repeat: () => ({ wake() {} }) }, { read: (work) => work(session) });
  const streams = tokenIds.map((id) => {
    const stream = fakeStream();
    feed.watch(id, stream);
    return stream;
  });
  const queries = () => session.select.mock.calls.length + session.findBy.mock.calls.length;
  return { feed, streams, queries };
}

test('a poll makes as many queries for 1 stream as for 500, and none without a stream', async () => {
  const costs = [];
  for (const count of [0, 1, 500]) {
    const { feed, streams, queries } = feedWith(Array.from({ length: count }, (_, n) => `t${n}`));
    await feed.poll();
    expect(streams.filter(({ sent }) => sent.length === 1)).toHaveLength(count);
    costs.push(queries());
  }
  expect(costs).toEqual([0, 5, 5]);
});

test('a token holds at most 500 streams and a process 1,000, and one that ends makes room', () => {
  const { feed, streams } = feedWith([...Array(500).fill('a'), ...Array(499).fill('b')]);
  expect(() => feed.watch('a', fakeStream())).toThrow('500 streams');
  feed.watch('c', fakeStream());
  expect(() => feed.watch('d', fakeStream())).toThrow('busy');
  streams[0].end();
  expect(() => feed.watch('a', fakeStream())).not.toThrow();
});
