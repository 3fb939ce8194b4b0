// Reads Kubernetes objects as JSON, and prints what their schemas refuse.
import { json } from 'node:stream/consumers';

const PACKAGES = {
  'monitoring.coreos.com': '@kubernetes-models/prometheus-operator',
  'gateway.networking.k8s.io': '@kubernetes-models/gateway-api',
  'keda.sh': '@kubernetes-models/keda',
};

/** Lists every field of `value` in `unread`, and takes each out when it is read. */
function watched(value, path, unread) {
  if (typeof value !== 'object' || value === null) return value;
  const copy = Array.isArray(value) ? [] : {};
  for (const [key, inner] of Object.entries(value)) {
    const field = `${path}.${key}`;
    const child = watched(inner, field, unread);
    unread.add(field);
    Object.defineProperty(copy, key, {
      enumerable: true,
      get: () => (unread.delete(field), child),
    });
  }
  return copy;
}

/** The schemas allow unknown fields, so a field that validation never reads is taken for one. */
async function problemsOf(object) {
  const { apiVersion, kind, metadata } = object;
  const library = PACKAGES[apiVersion.split('/')[0]] ?? 'kubernetes-models';
  const unread = new Set();
  try {
    const model = (await import(`${library}/${apiVersion}/${kind}`))[kind];
    model.prototype.validate.call(watched(object, `${kind}/${metadata.name}`, unread));
  } catch (error) {
    return [`${kind}/${metadata.name}: ${error.message}`];
  }
  return [...unread].map((field) => `${field} is unknown`);
}

const objects = await json(process.stdin);
console.log(JSON.stringify((await Promise.all(objects.map(problemsOf))).flat()));
