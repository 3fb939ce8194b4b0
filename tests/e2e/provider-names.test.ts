import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const PROVIDER = /siscomex|sieg|ifood|bedrock|one-?roster/i;

/** Released migrations never change. Check-in imports students from files in OneRoster's format. */
const isExcused = (file, line) =>
  file.startsWith('services/sync/src/migrations/') ||
  (/^packages\/console\/src\/(?!sync\/)/.test(file) &&
    !PROVIDER.test(line.replace(/one-?roster/gi, '')));

test.each(['services/sync/src', 'packages/connector-kit/src', 'packages/console/src'])(
  '%s names no provider',
  (folder) => {
    const files = readdirSync(join(ROOT, folder), { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile() && !/\.test\.tsx?$/.test(entry.name))
      .map((entry) => relative(ROOT, join(entry.parentPath, entry.name)));
    expect(files.length).toBeGreaterThan(20);
    const mentions = files.flatMap((file) =>
      [file, ...readFileSync(join(ROOT, file), 'utf8').split('\n')]
        .filter((line) => PROVIDER.test(line) && !isExcused(file, line))
        .map((line) => `${file}: ${line.trim()}`),
    );
    expect(mentions).toEqual([]);
  },
);
