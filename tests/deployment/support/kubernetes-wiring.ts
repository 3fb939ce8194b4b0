import { IMAGE_PORT, lastOf } from './dockerfile.js';
import { all, named } from './kustomize.js';
import { read } from './repository.js';
import { settingsProblems } from './settings.js';

/** The Secret that the manual has its reader make, with dummy values for the random ones. */
const SECRET = Object.fromEntries(
  [...read('docs/deploying.md').matchAll(/--from-literal=(\w+)=(?:'([^']*)')?/g)].map(
    ([, name, value]) => [name, value ?? 'dummy'.repeat(8)],
  ),
);

const unless = (isRight, problem) => (isRight ? [] : [problem]);
const selects = (selector, { metadata }) =>
  Object.entries(selector).every(([label, value]) => metadata.labels?.[label] === value);
const containersOf = ({ initContainers, containers }) => [...initContainers, ...containers];

function variablesOf({ envFrom }, objects) {
  const sources = envFrom.map(({ configMapRef, secretRef }) =>
    configMapRef
      ? named(objects, 'ConfigMap', configMapRef.name)?.data
      : secretRef.name === 'catraca' && SECRET,
  );
  return Object.assign({}, ...sources);
}

/** Kubernetes starts no container that names a key which its ConfigMap lacks. */
function missingKeys({ env = [] }, objects) {
  return env
    .map(({ valueFrom }) => valueFrom.configMapKeyRef)
    .filter(({ name, key }) => !named(objects, 'ConfigMap', name)?.data?.[key])
    .map(({ key }) => `cannot start without ${key}`);
}

/** The "restricted" Pod Security Standard, a read-only root, and bounded memory. */
function restrictionProblems(pod) {
  const { runAsNonRoot, runAsUser, runAsGroup, seccompProfile } = pod.securityContext;
  return [
    ...unless(runAsNonRoot && seccompProfile?.type === 'RuntimeDefault', 'pod is not restricted'),
    ...unless(`${runAsUser}:${runAsGroup}` === lastOf('USER'), "user is not the image's"),
    ...containersOf(pod).flatMap(({ name, securityContext: it, resources }) => [
      ...unless(
        it?.allowPrivilegeEscalation === false &&
          it.readOnlyRootFilesystem &&
          it.capabilities.drop[0] === 'ALL',
        `${name} is not restricted`,
      ),
      ...unless(resources?.requests?.cpu && resources.limits?.memory, `${name} lacks resources`),
    ]),
  ];
}

function deploymentProblems({ metadata: { name }, spec }, objects) {
  const { template } = spec;
  const [server] = template.spec.containers;
  const [port] = server.ports;
  const selecting = (kind, selectorOf) =>
    all(objects, kind).filter((it) => selects(selectorOf(it.spec), template));
  const services = selecting('Service', (it) => it.selector);
  const budgets = selecting('PodDisruptionBudget', (it) => it.selector.matchLabels);
  const policies = selecting('NetworkPolicy', (it) => it.podSelector.matchLabels);
  const admitted = policies.flatMap((it) => it.spec.ingress ?? []).flatMap((it) => it.ports);
  const scalers = objects.filter((it) => it.spec?.scaleTargetRef?.name === name);
  const probes = [server.startupProbe, server.readinessProbe, server.livenessProbe];
  const claims = template.spec.volumes.flatMap((it) => it.persistentVolumeClaim?.claimName ?? []);
  return [
    ...unless(selects(spec.selector.matchLabels, template), 'selects no pod'),
    ...unless(name === `catraca-${server.args[1]}`, 'runs another service'),
    ...unless(port.containerPort === IMAGE_PORT, "port is not the image's"),
    ...unless(
      probes.every((it) => it?.httpGet.port === port.name),
      'a probe has no port',
    ),
    ...unless(services.map((it) => it.metadata.name).join() === name, 'needs its one Service'),
    ...unless(services[0]?.spec.ports[0].targetPort === port.name, 'Service has no port'),
    ...unless(budgets.length === 1, 'needs one disruption budget'),
    ...unless(
      admitted.some((it) => it.port === IMAGE_PORT),
      'no policy admits its port',
    ),
    ...unless(scalers.length === (spec.replicas ? 0 : 1), 'needs replicas or one autoscaler'),
    ...unless(
      claims.every((it) => named(objects, 'PersistentVolumeClaim', it)),
      'lacks its claim',
    ),
    ...restrictionProblems(template.spec),
    ...containersOf(template.spec).flatMap(({ volumeMounts, args, ...container }) => [
      ...volumeMounts.flatMap((mount) =>
        unless(
          template.spec.volumes.some((it) => it.name === mount.name),
          'lacks a volume',
        ),
      ),
      ...missingKeys(container, objects),
      ...settingsProblems(args, variablesOf(container, objects)),
    ]),
  ].map((problem) => `${name}: ${problem}`);
}

function monitorProblems({ spec: { selector, endpoints } }, objects) {
  const [{ port, authorization }] = endpoints;
  const { name, key } = authorization.credentials;
  const isScraped = (it) => selects(selector.matchLabels, it) && it.spec.ports[0].name === port;
  return [
    ...unless(all(objects, 'Service').every(isScraped), 'a Service is not scraped'),
    ...unless(name === 'catraca' && key === 'CATRACA_METRICS_TOKEN' && SECRET[key], 'wrong token'),
  ];
}

/** What schemas cannot see: whether the objects fit each other, the image and the settings. */
export function wiringProblems(objects) {
  return [
    ...all(objects, 'Deployment').flatMap((it) => deploymentProblems(it, objects)),
    ...all(objects, 'ServiceMonitor').flatMap((it) => monitorProblems(it, objects)),
  ];
}
