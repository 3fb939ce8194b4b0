// Debian's kubectl holds Kustomize 2, which knows today's fields under other names. Each folder is
// rewritten in those names, as a chain of bases in the order that today's Kustomize applies them.
import { statSync } from 'node:fs';
import { cp, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { runProgram, scratchFolder } from '@catraca/local-servers';
import { parse, parseAllDocuments, stringify } from 'yaml';
import { ROOT } from './repository.js';

async function build(folder) {
  const text = await runProgram('kubectl', ['kustomize', folder]);
  return parseAllDocuments(text).map((document) => document.toJS());
}

/** Kustomize 2 wants each patch to name one object. */
async function oldPatches(patches, folder, objects) {
  const old = { patchesStrategicMerge: [], patchesJson6902: [] };
  for (const { path, target } of patches) {
    const patch = parse(await readFile(join(folder, path), 'utf8'));
    const wanted = target ?? { kind: patch.kind, name: patch.metadata.name };
    const matches = objects.filter(
      ({ kind, metadata }) =>
        kind === wanted.kind && (wanted.name ?? metadata.name) === metadata.name,
    );
    if (matches.length === 0) throw new Error(`${path} patches nothing`);
    for (const { apiVersion, kind, metadata } of matches) {
      const [group, version] = apiVersion.split('/');
      const { name } = metadata;
      if (Array.isArray(patch)) {
        old.patchesJson6902.push({ path, target: { group, version, kind, name } });
      } else {
        await writeFile(
          join(folder, `${name}-${path}`),
          stringify({ ...patch, metadata: { name } }),
        );
        old.patchesStrategicMerge.push(`${name}-${path}`);
      }
    }
  }
  return old;
}

async function rewrite(scratch, source, inherited = []) {
  const step = async (bases, fieldsOf) => {
    const folder = await mkdtemp(join(scratch, 'step-'));
    await cp(source, folder, { recursive: true });
    const fields = { bases: bases.map((it) => relative(folder, it)), ...(await fieldsOf(folder)) };
    await writeFile(join(folder, 'kustomization.yaml'), stringify(fields));
    return folder;
  };
  const kustomization = parse(await readFile(join(source, 'kustomization.yaml'), 'utf8'));
  const { apiVersion, kind, resources = [], components = [], patches, ...rest } = kustomization;
  if ((kind === 'Component') !== inherited.length > 0) throw new Error(`${source} is a ${kind}`);

  const files = resources.filter((it) => statSync(join(source, it)).isFile());
  const folders = resources.filter((it) => !files.includes(it));
  const bases = await Promise.all(folders.map((it) => rewrite(scratch, join(source, it))));
  let last = await step([...inherited, ...bases], () => ({ resources: files }));
  for (const component of components)
    last = await rewrite(scratch, join(source, component), [last]);
  return step([last], async (folder) => ({
    ...rest,
    ...(patches && (await oldPatches(patches, folder, await build(last)))),
  }));
}

/** The objects that `kubectl apply -k` would send. */
export async function render(folder) {
  const scratch = await scratchFolder('kustomize');
  try {
    return await build(await rewrite(scratch, join(ROOT, 'infra/kubernetes', folder)));
  } finally {
    await rm(scratch, { recursive: true });
  }
}

export const all = (objects, kind) => objects.filter((it) => it.kind === kind);

export const named = (objects, kind, name) =>
  all(objects, kind).find(({ metadata }) => metadata.name === name);

export const podOf = (objects, service) =>
  named(objects, 'Deployment', `catraca-${service}`).spec.template.spec;
