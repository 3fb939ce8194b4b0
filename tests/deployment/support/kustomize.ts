import { join } from 'node:path';
import { runProgram } from '@catraca/local-servers';
import { parseAllDocuments } from 'yaml';
import { ROOT } from './repository.js';

/** The objects that `kubectl apply -k` would send. Rendering needs no cluster. */
export async function render(folder) {
  const path = join(ROOT, 'infra/kubernetes', folder);
  const text = await runProgram(process.env.TEST_KUBECTL, ['kustomize', path]);
  return parseAllDocuments(text).map((document) => document.toJS());
}

export const all = (objects, kind) => objects.filter((it) => it.kind === kind);

export const named = (objects, kind, name) =>
  all(objects, kind).find(({ metadata }) => metadata.name === name);

export const podOf = (objects, service) =>
  named(objects, 'Deployment', `catraca-${service}`).spec.template.spec;
