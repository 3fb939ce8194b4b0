import type { Connector } from '@catraca/connector-kit';
import type { Service } from '@catraca/events';
import { SERVICE_NAMES, type ServiceName } from '@catraca/platform/basics';

/** In the order that the console offers them. */
async function builtInConnectors(): Promise<Connector[]> {
  const modules = await Promise.all([
    import('@catraca/connector-http'),
    import('@catraca/connector-oneroster'),
    import('@catraca/connector-siscomex'),
    import('@catraca/connector-sieg'),
    import('@catraca/connector-ifood'),
    import('@catraca/connector-bedrock'),
  ]);
  return modules.map((module) => module.default);
}

const LOADERS: Record<ServiceName, () => Promise<Service>> = {
  checkin: async () => (await import('@catraca/checkin')).checkin,
  sync: async () => (await import('@catraca/sync')).syncService(await builtInConnectors()),
  analytics: async () => (await import('@catraca/analytics')).analytics,
};

/** A process loads only the services that it runs. */
export function loadServices(names: readonly ServiceName[] = SERVICE_NAMES): Promise<Service[]> {
  return Promise.all(names.map((name) => LOADERS[name]()));
}
