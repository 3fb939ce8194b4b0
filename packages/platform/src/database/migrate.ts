import type { DataSource } from 'typeorm';
import type { Schema } from '../service.js';
import { StartupError } from '../startup-error.js';

interface SchemaOptions extends Omit<Schema, 'name'> {
  entityPrefix: string;
  migrationsTableName: string;
}

export function schemaOptions({ name, entities, migrations }: Schema): SchemaOptions {
  return {
    entities,
    migrations,
    entityPrefix: `${name}_`,
    migrationsTableName: `${name}_migrations`,
  };
}

export async function migrate(source: DataSource): Promise<void> {
  await source.runMigrations({ transaction: 'each' });
  const applied = await source.query<{ name: string }[]>(
    `SELECT name FROM ${source.options.migrationsTableName}`,
  );
  const known = new Set(source.migrations.map((migration) => migration.name));
  const unknown = applied.find(({ name }) => !known.has(name));
  if (unknown) {
    throw new StartupError(
      `The database was written by a newer Catraca (migration ${unknown.name}). Upgrade this one.`,
    );
  }
}
