import { connect, isIP, Socket } from 'node:net';
import { connect as connectTls } from 'node:tls';
import type { KafkaSettings, Logger } from '@catraca/platform';
import { Kafka, logLevel, type ISocketFactory, type KafkaConfig, type SASLOptions } from 'kafkajs';

export function createClient({ tls, sasl }: KafkaSettings, log: Logger, own: KafkaConfig): Kafka {
  return new Kafka({
    clientId: 'catraca',
    ssl: tls,
    sasl: sasl as SASLOptions | undefined,
    connectionTimeout: 5000,
    // Few retries here: the relay and the consumers try again for ever, and can be stopped.
    retry: { retries: 3, initialRetryTime: 100, maxRetryTime: 1000 },
    // kafkajs reports routine retries as errors. A lasting failure is logged by the caller.
    logLevel: logLevel.WARN,
    logCreator: () => (entry) => log.debug({ cause: entry.log.error }, entry.log.message),
    ...own,
  });
}

/** A broker that says nothing for this long is taken to be gone. */
export const SILENT_BROKER_MS = 15_000;

/**
 * When a request times out, kafkajs sends the next one down the same connection, so one that a firewall
 * has forgotten would stop events for good. These close after a silence, and kafkajs opens new ones.
 */
export function socketsWithTimeout(silentMs: number): ISocketFactory {
  return ({ host, port, ssl, onConnect }) => {
    const socket = ssl
      ? connectTls({ host, port, servername: isIP(host) ? undefined : host, ...ssl }, onConnect)
      : connect({ host, port }, onConnect);
    const drop = (): void => void socket.destroy();
    // Dropped once ended too, or kafkajs would take its time-out for one on the next socket.
    return socket.setTimeout(silentMs, drop).once('finish', drop);
  };
}

const hasLeft = (address: string): Error => new Error(`The broker ${address} has left the cluster`);

/**
 * A frozen broker still accepts connections, and each of them would have to time out.
 * These sockets fail at once for a broker that has left the cluster, as they would if it had died.
 */
export class BrokerSockets {
  private readonly connect = socketsWithTimeout(SILENT_BROKER_MS);
  private readonly open = new Map<Socket, string>();
  private gone: string[] = [];

  readonly factory: ISocketFactory = (request) => {
    const address = `${request.host}:${request.port}`;
    if (this.gone.includes(address)) return new Socket().destroy(hasLeft(address));
    const socket = this.connect(request);
    this.open.set(socket, address);
    return socket.once('close', () => this.open.delete(socket));
  };

  refuse(gone: string[]): void {
    this.gone = gone;
    for (const [socket, address] of this.open) {
      if (gone.includes(address)) socket.destroy(hasLeft(address));
    }
  }
}
