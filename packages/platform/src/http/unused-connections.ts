import type { Socket } from 'node:net';
import type { FastifyInstance } from 'fastify';

/** Time for a request that was on its way when the server began to close. */
const GRACE_MS = 2000;

/** Browsers open connections ahead of need. Node does not count them as idle, and would wait for them. */
export function dropUnusedConnectionsWhenClosing(fastify: FastifyInstance): void {
  const sockets = new Set<Socket>();
  fastify.server.on('connection', (socket: Socket) => {
    sockets.add(socket);
    socket.once('close', () => sockets.delete(socket));
  });
  fastify.addHook('preClose', (done) => {
    setTimeout(() => {
      for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
    }, GRACE_MS).unref();
    done();
  });
}
