import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';

/**
 * `late`: everything is delivered when the silence ends, as after a partition.
 * `lost`: the connections stay silent for ever, as when a firewall forgets them.
 * `replies-lost`: the same, but the server still hears, and acts on, what it is sent.
 */
export const SILENCES = ['late', 'lost', 'replies-lost'] as const;
export type Silence = (typeof SILENCES)[number];

/** One direction of a connection. While it is held, nothing gets through, not even a close. */
class Flow {
  private held: (Buffer | 'end')[] | undefined;

  constructor(
    from: Socket,
    private readonly to: Socket,
  ) {
    from.on('data', (chunk) => this.pass(chunk));
    from.on('end', () => this.pass('end')).on('error', () => this.pass('end'));
  }

  hold(): void {
    this.held ??= [];
  }

  release(): void {
    const { held = [] } = this;
    this.held = undefined;
    for (const item of held) this.pass(item);
  }

  private pass(item: Buffer | 'end'): void {
    if (this.held) this.held.push(item);
    else if (item === 'end') this.to.destroySoon();
    else if (this.to.writable) this.to.write(item);
  }
}

interface Link {
  requests: Flow;
  replies: Flow;
}

/** A loopback TCP proxy that can silence its connections without closing them. */
export class Proxy {
  private readonly sockets = new Set<Socket>();
  /** The connections that have not been silenced for ever. */
  private readonly links = new Set<Link>();
  private current: Silence | undefined;
  private readonly server = createServer({ allowHalfOpen: true, noDelay: true }, (client) =>
    this.accept(client),
  );

  constructor(
    readonly port: number,
    /** Like a DNS name: once it is changed, new connections go elsewhere and open ones stay. */
    public serverPort: number,
  ) {}

  async listen(): Promise<this> {
    await once(this.server.listen(this.port, '127.0.0.1'), 'listening');
    return this;
  }

  /** Also silences the connections that are made before `restore`. */
  silence(silence: Silence): void {
    this.current = silence;
    for (const link of this.links) this.mute(link);
  }

  restore(): void {
    this.current = undefined;
    for (const { requests, replies } of this.links) {
      requests.release();
      replies.release();
    }
  }

  cutConnections(): void {
    for (const socket of this.sockets) socket.destroy();
  }

  close(): void {
    this.server.close();
    this.cutConnections();
  }

  private accept(client: Socket): void {
    const options = { host: '127.0.0.1', allowHalfOpen: true, noDelay: true };
    const server = connect({ ...options, port: this.serverPort });
    const link = { requests: new Flow(client, server), replies: new Flow(server, client) };
    this.links.add(link);
    for (const socket of [client, server]) {
      this.sockets.add(socket);
      socket.on('close', () => {
        this.sockets.delete(socket);
        if (client.destroyed && server.destroyed) this.links.delete(link);
      });
    }
    if (this.current) this.mute(link);
  }

  private mute(link: Link): void {
    link.replies.hold();
    if (this.current !== 'replies-lost') link.requests.hold();
    if (this.current !== 'late') this.links.delete(link);
  }
}
