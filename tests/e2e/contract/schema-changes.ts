const ANNOTATIONS = ['description', 'title', 'example', 'examples', 'deprecated', 'id', '$id'];
/** A connector's titles and descriptions in two languages, which no request is checked against. */
const WORDS = ['x-label', 'x-hint'];
const LOWER_BOUNDS = ['minimum', 'minLength', 'minItems', 'minProperties'];
const UPPER_BOUNDS = ['maximum', 'maxLength', 'maxItems', 'maxProperties'];
const STRUCTURE = ['type', 'enum', 'properties', 'required', 'items', 'additionalProperties'];
const UNDERSTOOD = [
  ...ANNOTATIONS,
  ...WORDS,
  ...LOWER_BOUNDS,
  ...UPPER_BOUNDS,
  ...STRUCTURE,
  'default',
];

const json = JSON.stringify;

export function resolve(document, node) {
  if (!node?.$ref) return node;
  const { $ref, ...rest } = node;
  const target = $ref
    .split('/')
    .slice(1)
    .reduce((parent, name) => parent[name], document);
  return { ...resolve(document, target), ...rest };
}

/** A schema as a list of plain ones, however its unions and nulls are spelled. */
function alternatives(document, node) {
  const { anyOf, oneOf, allOf, nullable, const: only, ...schema } = resolve(document, node);
  if (nullable)
    return [
      { type: 'null' },
      ...alternatives(document, { ...schema, anyOf, oneOf, allOf, const: only }),
    ];
  const parts = anyOf ?? oneOf ?? (allOf?.length === 1 ? allOf : undefined);
  if (parts) return parts.flatMap((part) => alternatives(document, { ...schema, ...part }));
  if (Array.isArray(schema.type)) return schema.type.map((type) => ({ ...schema, type }));
  return [{ ...schema, ...(allOf && { allOf }), ...(only !== undefined && { enum: [only] }) }];
}

/**
 * How a schema's change breaks its users. For `input` the new schema must take all that the old one took.
 * For `output` it must give only what the old one allowed, plus new fields, which readers ignore,
 * and new values of an enum, which is open. A constant is not.
 * A keyword that is not understood here must not change.
 */
export function schemaChanges(documents, direction, oldSchema, newSchema, path) {
  const isInput = direction === 'input';
  /** Puts the one that must allow more first. */
  const byWidth = (old, now) => (isInput ? [now, old] : [old, now]);
  const open = new Set();

  function compare(old = {}, now = {}, at) {
    const pair = old.$ref && now.$ref && old.$ref + now.$ref;
    if (open.has(pair)) return [];
    if (pair) open.add(pair);
    const [wide, narrow] = byWidth(
      alternatives(documents.old, old),
      alternatives(documents.now, now),
    );
    const changes = narrow.flatMap((each) => {
      const tries = wide.map((other) => comparePlain(other, each, at));
      return tries.sort((a, b) => a.length - b.length)[0];
    });
    open.delete(pair);
    return changes;
  }

  function comparePlain(wide, narrow, at) {
    const [old, now] = isInput ? [narrow, wide] : [wide, narrow];
    const isWiderNumber = wide.type === 'number' && narrow.type === 'integer';
    if (wide.type && wide.type !== narrow.type && !isWiderNumber) {
      return [`${at}: type ${old.type} became ${now.type}`];
    }
    const isBound = wide.enum && (isInput || wide.enum.length === 1);
    const broken = [
      ...LOWER_BOUNDS.filter((it) => it in wide && !(narrow[it] >= wide[it])),
      ...UPPER_BOUNDS.filter((it) => it in wide && !(narrow[it] <= wide[it])),
      ...(isBound && !narrow.enum?.every((it) => wide.enum.includes(it)) ? ['enum'] : []),
      ...(isInput && 'default' in old && json(old.default) !== json(now.default)
        ? ['default']
        : []),
      ...Object.keys(wide).filter(
        (it) => !UNDERSTOOD.includes(it) && json(wide[it]) !== json(narrow[it]),
      ),
    ];
    const isClosed = (schema) => schema.additionalProperties === false;
    if (isInput && isClosed(now) && !isClosed(old)) broken.push('additionalProperties');
    const [oldValues, newValues] = [old, now].map((it) => it.additionalProperties || undefined);
    return [
      ...broken.map((it) => `${at}: ${it} ${json(old[it])} became ${json(now[it])}`),
      ...(wide.required ?? [])
        .filter((name) => !narrow.required?.includes(name))
        .map((name) => `${at}.${name}: ${isInput ? 'is now required' : 'may now be absent'}`),
      ...Object.entries(old.properties ?? {}).flatMap(([name, field]) =>
        now.properties?.[name]
          ? compare(field, now.properties[name], `${at}.${name}`)
          : `${at}.${name}: was removed`,
      ),
      ...(wide.items ? compare(old.items, now.items, `${at}[]`) : []),
      ...(oldValues ? compare(oldValues, newValues, `${at}.*`) : []),
    ];
  }

  return compare(oldSchema, newSchema, path);
}
