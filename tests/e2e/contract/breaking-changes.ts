import { resolve, schemaChanges } from './schema-changes.js';

/** Compares each entry of `old` with its namesake, which has to exist. */
function eachKept(old, now, at, compare) {
  return Object.entries(old ?? {}).flatMap(([name, entry]) =>
    now?.[name]
      ? compare(entry, now[name], `${at} ${name}`.trim())
      : `${at} ${name}: was removed`.trim(),
  );
}

const parametersOf = ({ parameters = [] }) =>
  Object.fromEntries(parameters.map((it) => [`${it.in} ${it.name}`, it]));

function operationChanges(documents, old, now, at) {
  const schemas = (direction) => (was, is, path) =>
    schemaChanges(documents, direction, was.schema, is.schema, path);
  const inputsOf = (operation) => ({ ...parametersOf(operation), body: operation.requestBody });
  const rolesOf = (operation) => operation['x-roles'] ?? ['admin'];
  return [
    ...rolesOf(old)
      .filter((role) => !rolesOf(now).includes(role))
      .map((role) => `${at}: ${role} may no longer call it`),
    ...Object.entries(inputsOf(now))
      .filter(([name, input]) => input?.required && !inputsOf(old)[name]?.required)
      .map(([name]) => `${at} ${name}: is now required`),
    ...eachKept(parametersOf(old), parametersOf(now), at, schemas('input')),
    ...eachKept(old.requestBody?.content, now.requestBody?.content, `${at} body`, schemas('input')),
    ...eachKept(old.responses, now.responses, at, (was, is, path) =>
      eachKept(was.content, is.content, path, schemas('output')),
    ),
  ];
}

/** What a client of the `old` OpenAPI document could no longer rely on. */
export function breaksClients(old, now) {
  return eachKept(old.paths, now.paths, '', (was, is, path) =>
    eachKept(was, is, path, (...operation) => operationChanges({ old, now }, ...operation)),
  );
}

/** What a consumer of the `old` AsyncAPI document could no longer rely on. */
export function breaksConsumers(old, now) {
  const messageChanges = (was, is, at) =>
    ['headers', 'payload'].flatMap((part) =>
      schemaChanges(
        { old, now },
        'output',
        resolve(old, was)[part],
        resolve(now, is)[part],
        `${at} ${part}`,
      ),
    );
  return eachKept(old.channels, now.channels, '', (was, is, at) => [
    ...(was.address === is.address ? [] : [`${at}: moved to ${is.address}`]),
    ...eachKept(was.messages, is.messages, at, messageChanges),
  ]);
}
