import { naturalId } from '@catraca/connector-kit';
import {
  Background,
  clock,
  Database,
  HttpAdapterHost,
  newId,
  type Session,
} from '@catraca/platform';
import { Injectable } from '@nestjs/common';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { documentPathSchema, type DocumentPath } from './project.schemas.js';
import { UploadRow } from './upload.entity.js';

const ROUTE = '/api/v1/projects/:project/documents/:name';
const LEASE_MS = 60_000;
const RENEW_EVERY_MS = 10_000;

const announcementId = ({ project, name }: DocumentPath): string => naturalId(project, name);

/** Says that these files will follow, so that no job starts between two of them. */
export function announce(session: Session, project: string, names: string[]): Promise<void> {
  const expiresAt = clock.now() + LEASE_MS;
  // A name that no document can have is refused when its own file comes.
  const paths = names.flatMap((name) => documentPathSchema.safeParse({ project, name }).data ?? []);
  const rows = paths.map((path) => ({ id: announcementId(path), ...path, expiresAt }));
  return session.upsert(UploadRow, rows);
}

/** Skips the rows that were renewed just now, or each of 2,000 small files would rewrite them all. */
async function renew(session: Session, project: string): Promise<void> {
  const now = clock.now();
  await session.run(
    `UPDATE ${session.table(UploadRow)} SET expiresAt = ? ` +
      'WHERE project = ? AND expiresAt > ? AND expiresAt < ?',
    [now + LEASE_MS, project, now, now + LEASE_MS - RENEW_EVERY_MS],
  );
}

/** Notes each upload in the database from its first byte to its end, for every replica's jobs to see. */
@Injectable()
export class Uploads {
  private readonly open = new Map<FastifyRequest, UploadRow>();
  private readonly beingStored = new WeakSet<FastifyRequest>();

  constructor(
    private readonly database: Database,
    background: Background,
    { httpAdapter }: HttpAdapterHost,
  ) {
    httpAdapter.getInstance<FastifyInstance>().addHook('onRoute', (route) => {
      if (route.method !== 'PUT' || route.url !== ROUTE) return;
      // After the caller has been checked, and before the file is received.
      route.preParsing = (request, reply, payload) =>
        this.begin(request, reply).then(() => payload);
    });
    background.repeat('sync:renew-uploads', RENEW_EVERY_MS, async () => {
      const projects = new Set([...this.open.values()].map(({ project }) => project));
      for (const project of projects) await database.transaction((it) => renew(it, project));
      return false;
    });
    background.prune({ entity: UploadRow, column: 'expiresAt', keepMs: 0 });
  }

  /** Keeps the upload open until `store` ends, even if its sender hangs up meanwhile. */
  async storing<T>(request: FastifyRequest, store: () => Promise<T>): Promise<T> {
    this.beingStored.add(request);
    try {
      return await store();
    } finally {
      await this.end(request);
    }
  }

  private async begin(request: FastifyRequest, reply: FastifyReply): Promise<void> {
    const path = documentPathSchema.safeParse(request.params).data;
    if (!path) return;
    const row = { id: newId(), ...path, expiresAt: clock.now() + LEASE_MS };
    await this.database.transaction((session) =>
      Promise.all([renew(session, path.project), session.insert(UploadRow, [row])]),
    );
    this.open.set(request, row);
    const closed = (): void => {
      if (!this.beingStored.has(request)) void this.end(request);
    };
    if (request.raw.socket.destroyed) closed();
    else reply.raw.once('close', closed);
  }

  private async end(request: FastifyRequest): Promise<void> {
    const row = this.open.get(request);
    if (!row) return;
    this.open.delete(request);
    await this.database
      .transaction((session) => session.delete(UploadRow, [row.id, announcementId(row)]))
      // The rows then expire.
      .catch((err: unknown) => request.log.warn({ err }, 'could not note the end of an upload'));
  }
}
