import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { schemaProblems } from './support/kubernetes-schemas.js';
import { wiringProblems } from './support/kubernetes-wiring.js';
import { all, named, podOf, render } from './support/kustomize.js';
import { doctored, read, ROOT } from './support/repository.js';

let example;
beforeAll(async () => (example = await render('overlays/example')));

const server = (objects) => podOf(objects, 'sync').containers[0];
const sync = (objects, kind) => named(objects, kind, 'catraca-sync');
const settings = (objects) => all(objects, 'ConfigMap').find(({ data }) => data.KAFKA_BROKERS).data;

test('the base and the example overlays are valid, with no unknown field', async () => {
  const [base, gateway] = await Promise.all([render('base'), render('overlays/example-gateway')]);
  expect(all(base, 'Deployment')).toHaveLength(3);
  expect(schemaProblems([...base, ...example, ...gateway])).toEqual([]);
  expect(wiringProblems(base)).toContain('catraca-checkin: cannot start without CATRACA_TIME_ZONE');
  expect(all(gateway, 'Ingress')).toEqual([]);
  const misspell = (it) => (all(it, 'HTTPRoute')[0].spec.rules[0].timeout = '0s');
  expect(doctored(gateway, misspell, schemaProblems)).toContain('timeout is unknown');
});

test.each([
  ['readynessProbe is unknown', (it) => (server(it).readynessProbe = {})],
  ['containerPort must be integer', (it) => (server(it).ports[0].containerPort = '3000')],
  ['required property name', (it) => delete server(it).name],
  ['policy/v2', (it) => (sync(it, 'PodDisruptionBudget').apiVersion = 'policy/v2')],
  ['maxReplicas is unknown', (it) => (all(it, 'ScaledObject')[0].spec.maxReplicas = 3)],
  ['token is unknown', (it) => (all(it, 'ServiceMonitor')[0].spec.endpoints[0].token = 'a')],
])('validation notices: %s', (problem, change) => {
  expect(doctored(example, change, schemaProblems)).toContain(problem);
});

test("the objects fit each other, the image, the settings and the manual's Secret", () => {
  expect(wiringProblems(example)).toEqual([]);
  const pods = all(example, 'Deployment').map(({ spec }) => spec.template.spec);
  const images = pods.flatMap((it) => [...it.initContainers, ...it.containers].map((c) => c.image));
  const { version } = JSON.parse(read('package.json'));
  expect(images).toEqual(Array(6).fill(`registry.example.com/catraca:${version}`));
});

test.each([
  ['KAFKA_BROKER is not a setting', (it) => (settings(it).KAFKA_BROKER = 'kafka:9092')],
  ['CATRACA_TOPIC_PARTITIONS: must', (it) => (settings(it).CATRACA_TOPIC_PARTITIONS = 'six')],
  ['DATABASE_URL is required', (it) => server(it).envFrom.pop()],
  ['is not a command', (it) => (server(it).args[0] = 'serve')],
  ["port is not the image's", (it) => (server(it).ports[0].containerPort = 8080)],
  ['Service has no port', (it) => (sync(it, 'Service').spec.ports[0].targetPort = 'web')],
  ['needs its one Service', (it) => (sync(it, 'Service').spec.selector.tier = 'web')],
  ['replicas or one autoscaler', (it) => (sync(it, 'Deployment').spec.replicas = 2)],
  ['no policy admits', (it) => delete named(it, 'NetworkPolicy', 'catraca').spec.ingress],
  ['catraca is not restricted', (it) => delete server(it).securityContext],
  ['lacks a volume', (it) => podOf(it, 'sync').volumes.pop()],
  ['not scraped', (it) => (all(it, 'ServiceMonitor')[0].spec.endpoints[0].port = 'metrics')],
])('the wiring check notices: %s', (problem, change) => {
  expect(doctored(example, change, wiringProblems)).toContain(problem);
});

test("sync's replicas share the folder that the SIEG manual uses", () => {
  const { mountPath } = server(example).volumeMounts.find(({ name }) => name === 'fiscal');
  expect(read('docs/connectors/sieg.md')).toContain(`archiveDir: ${mountPath}/`);
  expect(all(example, 'PersistentVolumeClaim')[0].spec.accessModes).toEqual(['ReadWriteMany']);
});

test('the alerts are those of alerts.yml: if not, run node scripts/kubernetes-alerts.js', () => {
  expect(all(example, 'PrometheusRule')[0].spec).toEqual(
    parse(read('infra/prometheus/alerts.yml')),
  );
});

test("every dashboard is in the ConfigMap for Grafana's sidecar", () => {
  const { data, metadata } = named(example, 'ConfigMap', 'catraca-dashboards');
  expect(Object.keys(data)).toEqual(readdirSync(join(ROOT, 'infra/grafana/dashboards')));
  expect(metadata.labels).toEqual({ grafana_dashboard: '1' });
});
