import { execFileSync } from 'node:child_process';
import { join } from 'node:path';

/** In a process of its own, because jest cannot load the Gateway API's schemas. */
export function schemaProblems(objects) {
  const script = join(import.meta.dirname, 'check-schemas.js');
  return JSON.parse(execFileSync(process.execPath, [script], { input: JSON.stringify(objects) }));
}
