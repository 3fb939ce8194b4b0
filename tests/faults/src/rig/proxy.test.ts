import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { freePort } from '@catraca/local-servers';
import { Proxy } from './proxy.js';

test.each([
  ['late', 'ping', 'ping'],
  ['replies-lost', 'ping', ''],
  ['lost', '', ''],
])(
  'after a silence that is %s, the server has heard "%s" and the client "%s"',
  async (silence, asked, answered) => {
    const heard = { server: '', client: '', hasClosed: false };
    const echo = createServer((socket) =>
      socket.on('data', (data) => {
        if (String(data) === 'ping') heard.server += data;
        socket.write(data);
      }),
    );
    await once(echo.listen(0, '127.0.0.1'), 'listening');
    const proxy = await new Proxy(await freePort(), echo.address().port).listen();
    const roundTrip = async () => {
      const socket = connect(proxy.port, '127.0.0.1');
      socket.write('hello');
      await once(socket, 'data');
      return socket;
    };

    const client = await roundTrip();
    client.on('data', (data) => (heard.client += data)).on('close', () => (heard.hasClosed = true));
    proxy.silence(silence);
    await new Promise((resolve) => client.write('ping', resolve));
    await new Promise((resolve) => setTimeout(resolve, 50));
    expect(heard.client).toBe('');
    proxy.restore();
    // A new connection works, and takes longer than anything that was held.
    await roundTrip();
    expect(heard).toEqual({ server: asked, client: answered, hasClosed: false });
    proxy.close();
    echo.close();
  },
);
