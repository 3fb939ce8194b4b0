import type { Service } from '@catraca/events';
import { SERVICE_NAMES, type ServiceName } from '@catraca/platform/basics';

const LOADERS: Record<ServiceName, () => Promise<Service>> = {
  checkin: async () => (await import('@catraca/checkin')).checkin,
  sync: async () => (await import('@catraca/sync')).syncService(),
  analytics: async () => (await import('@catraca/analytics')).analytics,
};

/** A process loads only the services that it runs. */
export function loadServices(names: readonly ServiceName[] = SERVICE_NAMES): Promise<Service[]> {
  return Promise.all(names.map((name) => LOADERS[name]()));
}
