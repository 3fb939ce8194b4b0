import type { Connector } from '@catraca/connector-kit';
import type { Service } from '@catraca/events';
import { SERVICE_NAMES, type ServiceName } from '@catraca/platform/basics';
import { loadPlugins } from './plugins/load-plugins.js';
import { portuguese } from './portuguese.js';

/** In the order that the console offers them. */
async function builtInConnectors(): Promise<Connector[]> {
  const modules = await Promise.all([
    import('@catraca/connector-http'),
    import('@catraca/connector-oneroster'),
    import('@catraca/connector-icalendar'),
    import('@catraca/connector-siscomex'),
    import('@catraca/connector-sieg'),
    import('@catraca/connector-ifood'),
    import('@catraca/connector-bedrock'),
  ]);
  return modules.map((module) => module.default);
}

const LOADERS: Record<ServiceName, (plugins: string[]) => Promise<Service>> = {
  checkin: async () => (await import('@catraca/checkin')).checkin,
  sync: async (plugins) =>
    (await import('@catraca/sync')).syncService(
      await builtInConnectors(),
      await loadPlugins(plugins),
      portuguese,
    ),
  analytics: async () => (await import('@catraca/analytics')).analytics,
};

/** A process loads only the services that it runs. */
export function loadServices(
  names: readonly ServiceName[] = SERVICE_NAMES,
  plugins: string[] = [],
): Promise<Service[]> {
  return Promise.all(names.map((name) => LOADERS[name](plugins)));
}
