import type { Session } from '@catraca/platform';
import type { Type } from '@nestjs/common';

/** A handler that keeps a service's copy of a setting in the row `id`. The latest event wins. */
export function keepLatest<Data>(
  entity: Type<Data & { id: string; updatedAt: number }>,
  id: string,
): (session: Session, events: { time: string; data: Data }[]) => Promise<void> {
  return async (session, events) => {
    for (const { time, data } of events) {
      const [old] = await session.lock(entity, [id]);
      const updatedAt = Date.parse(time);
      if (old && old.updatedAt >= updatedAt) continue;
      await session.upsert(entity, [{ id, ...data, updatedAt }]);
    }
  };
}
