import { connect, isIP } from 'node:net';
import { connect as connectTls } from 'node:tls';
import type { ISocketFactory } from 'kafkajs';

/** A broker that says nothing for this long is taken to be gone. */
export const SILENT_BROKER_MS = 15_000;

/**
 * When a request times out, kafkajs sends the next one down the same connection, so one that a firewall
 * has forgotten would stop events for good. These close after a silence, and kafkajs opens new ones.
 */
export function impatientSockets(silentMs: number): ISocketFactory {
  return ({ host, port, ssl, onConnect }) => {
    const socket = ssl
      ? connectTls({ host, port, servername: isIP(host) ? undefined : host, ...ssl }, onConnect)
      : connect({ host, port }, onConnect);
    const drop = (): void => void socket.destroy();
    // Once kafkajs has ended a connection, a time-out on it would be blamed on its successor.
    return socket.setTimeout(silentMs, drop).once('finish', drop);
  };
}
