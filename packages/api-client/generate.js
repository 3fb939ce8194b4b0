// Writes src/generated.ts from the OpenAPI document, which `npm run contract` keeps up to date.
import { readFileSync, writeFileSync } from 'node:fs';
import openapiTS, { astToString } from 'openapi-typescript';
import ts from 'typescript';

const PREFIX = '/api/v1';

// Without operation ids, no generated name depends on what a controller is called.
const document = JSON.parse(
  readFileSync('../../docs/contract/openapi.json', 'utf8'),
  (key, value) => (key === 'operationId' ? undefined : value),
);
const paths = Object.entries(document.paths)
  .filter(([path]) => path.startsWith(PREFIX))
  .map(([path, operations]) => [path.slice(PREFIX.length), operations]);

const types = await openapiTS(
  { ...document, paths: Object.fromEntries(paths) },
  {
    // A request may leave out a field that has a default.
    defaultNonNullable: false,
    enumValues: true,
    rootTypes: true,
    rootTypesNoSchemaPrefix: true,
    transform: ({ format }) =>
      format === 'binary' ? ts.factory.createTypeReferenceNode('Blob') : undefined,
  },
);
// The types that the library gives its lists of values do not compile under a nullable object.
const source = astToString(types).replace(
  /: ReadonlyArray<.*?> = (\[.*?\]);$/gms,
  ' = $1 as const;',
);
writeFileSync('src/generated.ts', source);
