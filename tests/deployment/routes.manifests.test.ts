import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { scratchFolder } from '@catraca/local-servers';
import { loadSettings, SERVICE_NAMES } from '@catraca/platform';
import { startServer } from '../../packages/cli/src/server.js';
import { loadServices } from '../../packages/cli/src/services.js';
import { Api, request } from '../e2e/support/api.js';
import { eventually } from '../e2e/support/eventually.js';
import { provider } from '../e2e/support/provider.js';
import { all, named, podOf, render } from './support/kustomize.js';
import { startProxy } from './support/proxy.js';
import { doctored, read } from './support/repository.js';

const TOKEN = 'dummy-admin-token-for-the-test-suites';
const METRICS_TOKEN = 'dummy-metrics-token-for-the-test-suites';
/** Only the embedded size has the backup routes. */
const CLUSTER_PATH = /^\/api\/v1\/(?!backup\b)/;
const SITE = read('infra/compose/proxy.conf');

const servers = [];
const urls = {};
/** `{ service, path }` for each path of each service's own OpenAPI document. */
const routes = [];
let largestUploadMib = 0;
let folder;
let objects;
let proxy;

// Each service is alone on its port, as in a cluster, but needs no server here.
beforeAll(async () => {
  folder = await scratchFolder('routes');
  for (const service of SERVICE_NAMES) {
    const settings = loadSettings({
      PORT: '0',
      CATRACA_DATA_DIR: join(folder, service),
      CATRACA_ADMIN_TOKEN: TOKEN,
      CATRACA_METRICS_TOKEN: METRICS_TOKEN,
      CATRACA_LOG_LEVEL: 'silent',
    });
    servers.push(await startServer(settings, await loadServices([service])));
    urls[service] = servers.at(-1).url;
    const { body, text } = await request(`${urls[service]}/openapi.json`, {});
    for (const path of Object.keys(body.paths).filter((it) => CLUSTER_PATH.test(it))) {
      routes.push({ service, path: path.replace('{service}', service).replace(/{\w+}/g, 'x') });
    }
    const sizes = [...text.matchAll(/The file, up to (\d+) MiB/g)].map(([, size]) => Number(size));
    largestUploadMib = Math.max(largestUploadMib, ...sizes);
  }
  routes.push({ service: 'checkin', path: '/' });
  [objects, proxy] = await Promise.all([render('overlays/example'), startProxy(SITE, urls)]);
});

afterAll(async () => {
  await proxy?.dispose();
  await Promise.all(servers.map((server) => server.stop()));
  await rm(folder, { recursive: true });
});

const isUnder = (prefix, path) => `${path}/`.startsWith(prefix.replace(/\/?$/, '/'));

describe('the Ingress', () => {
  function misrouted(objects) {
    const { paths } = all(objects, 'Ingress')[0].spec.rules[0].http;
    const longestFirst = paths.toSorted((a, b) => b.path.length - a.path.length);
    return routes.flatMap(({ service, path }) => {
      const rule = longestFirst.find((it) => isUnder(it.path, path));
      const { name, port } = rule.backend.service;
      const hasPort = named(objects, 'Service', name)?.spec.ports[0].name === port.name;
      return name === `catraca-${service}` && rule.pathType === 'Prefix' && hasPort ? [] : [path];
    });
  }

  test('sends every path to its service, and asks for no particular controller', () => {
    expect(routes.length).toBeGreaterThan(50);
    expect(misrouted(objects)).toEqual([]);
    expect(all(objects, 'Ingress')[0].metadata.annotations).toBeUndefined();
    expect(read('docs/deploying.md')).toContain(`bodies of ${largestUploadMib + 1} MiB`);
  });

  test('is noticed to lack a route', () => {
    const dropFirst = (it) => all(it, 'Ingress')[0].spec.rules[0].http.paths.shift();
    expect(doctored(objects, dropFirst, misrouted)).toContain('/api/v1/connections');
  });
});

describe('the HTTPRoute', () => {
  let gateway;
  beforeAll(async () => (gateway = await render('overlays/example-gateway')));

  function misrouted(objects) {
    const longestFirst = all(objects, 'HTTPRoute')[0]
      .spec.rules.flatMap((rule) => rule.matches.map(({ path }) => ({ ...rule, ...path })))
      .toSorted((a, b) => b.value.length - a.value.length);
    return routes.flatMap(({ service, path }) => {
      const rule = longestFirst.find((it) => isUnder(it.value, path));
      const [{ name, port }] = rule.backendRefs;
      const hasPort = named(objects, 'Service', name)?.spec.ports[0].port === port;
      return name === `catraca-${service}` && rule.type === 'PathPrefix' && hasPort ? [] : [path];
    });
  }

  test('sends every path to its service, and cuts no stream short', () => {
    expect(misrouted(gateway)).toEqual([]);
    const [{ metadata, spec }] = all(gateway, 'HTTPRoute');
    expect([metadata.namespace, spec.parentRefs.length]).toEqual(['catraca', 1]);
    expect(spec.rules.map(({ timeouts }) => timeouts.request)).toEqual(['0s', '0s', '0s']);
  });

  test('is noticed to lack a route', () => {
    const dropFirst = (it) => all(it, 'HTTPRoute')[0].spec.rules[0].matches.shift();
    expect(doctored(gateway, dropFirst, misrouted)).toContain('/api/v1/connections');
  });
});

describe("Compose's proxy", () => {
  /** Its log says where it sent each request. */
  async function misrouted({ address, accessLog }) {
    for (const { path } of routes) await request(address + path, { method: 'OPTIONS' });
    const hosts = await eventually(async () => {
      const logged = (await readFile(accessLog, 'utf8')).match(/(?<= OPTIONS )\S+/g);
      expect(logged).toHaveLength(routes.length);
      return logged;
    });
    return routes
      .filter(({ service }, n) => `http://${hosts[n]}` !== urls[service])
      .map((it) => it.path);
  }

  test('sends every path to its service, logs no URL, and hides the metrics', async () => {
    expect(await misrouted(proxy)).toEqual([]);
    expect(await readFile(proxy.accessLog, 'utf8')).not.toContain('/api/');
    expect((await request(`${proxy.address}/metrics`, { token: TOKEN })).status).toBe(404);
  });

  test('is noticed to lack a route', async () => {
    const wrong = await startProxy(SITE.replace('|jobs', ''), urls);
    expect(await misrouted(wrong).finally(() => wrong.dispose())).toContain('/api/v1/jobs');
  });

  test('passes on an event while its stream is open', async () => {
    const headers = { authorization: `Bearer ${TOKEN}` };
    const stream = (await fetch(`${proxy.address}/api/v1/analytics/live`, { headers })).body;
    let text = '';
    for await (const chunk of stream) {
      if ((text += Buffer.from(chunk)).includes('event: snapshot')) break;
    }
    expect(text).toContain('event: snapshot');
  });

  test("lets a gateway's larger body through, with its path and headers as they were", async () => {
    const api = new Api(() => proxy.address, TOKEN);
    const source = await provider(({ body }) => ({ size: body.length }));
    const path = `/connections/${await api.connect(source.connection())}/proxy/a%2Fb//c`;
    const { text } = await api.send('PUT', path, Buffer.alloc(66 * 2 ** 20), { api_version: '2' });
    expect(JSON.parse(text)).toEqual({ size: 66 * 2 ** 20 });
    expect(source.calls).toMatchObject([{ url: '/a%2Fb//c', headers: { api_version: '2' } }]);
  });

  test('lets the largest upload through', async () => {
    // The service checks the name only when it has the whole body.
    const path = `/projects/p/documents/${'n'.repeat(300)}`;
    const file = Buffer.alloc(largestUploadMib * 2 ** 20);
    const { status, body } = await new Api(() => proxy.address, TOKEN).send('PUT', path, file);
    expect([status, body.message]).toEqual([400, expect.stringContaining('name')]);
  });
});

test.each(SERVICE_NAMES)("%s answers its probes, and its ServiceMonitor's token", async (name) => {
  const { startupProbe, readinessProbe, livenessProbe } = podOf(objects, name).containers[0];
  for (const { httpGet } of [startupProbe, readinessProbe, livenessProbe]) {
    expect((await request(urls[name] + httpGet.path, {})).status).toBe(200);
  }
  const [{ path }] = all(objects, 'ServiceMonitor')[0].spec.endpoints;
  expect((await request(urls[name] + path, { token: METRICS_TOKEN })).text).toContain('# TYPE');
  expect((await request(urls[name] + path, { token: `${METRICS_TOKEN}x` })).status).toBe(401);
});

test('the metrics token opens nothing else', async () => {
  const api = new Api(() => proxy.address, METRICS_TOKEN);
  for (const path of ['/rooms', '/jobs', '/analytics/rooms']) {
    expect((await api.get(path)).status).toBe(401);
  }
});

test("the lag autoscaler's metric and labels are ones that analytics has", async () => {
  const [{ metadata, spec }] = all(objects, 'ScaledObject');
  const [, metric, labels] = /(\w+)\{(.*)\}/.exec(spec.triggers[0].metadata.query);
  const { text } = await request(`${urls.analytics}/metrics`, { token: METRICS_TOKEN });
  expect(text).toContain(`# TYPE ${metric} gauge`);
  expect(labels).toBe(`namespace="${metadata.namespace}", consumer="analytics"`);
});
