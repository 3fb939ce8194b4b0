import { once } from 'node:events';
import { createServer } from 'node:net';
import { Kafka, logLevel } from 'kafkajs';
import { socketsWithTimeout } from './client.js';

test('a request to a silent broker is tried again on a new connection', async () => {
  const closings = [];
  const mute = createServer((socket) => closings.push(once(socket.resume(), 'close')));
  await once(mute.listen(0, '127.0.0.1'), 'listening');
  const admin = new Kafka({
    brokers: [`127.0.0.1:${mute.address().port}`],
    socketFactory: socketsWithTimeout(200),
    connectionTimeout: 60_000,
    retry: { retries: 1, initialRetryTime: 10 },
    logLevel: logLevel.NOTHING,
  }).admin();

  await expect(admin.connect()).rejects.toThrow('Connection timeout');
  expect(closings.length).toBeGreaterThan(1);
  await Promise.all(closings);
  mute.close();
});
