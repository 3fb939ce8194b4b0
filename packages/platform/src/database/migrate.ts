import { MigrationExecutor, type DataSource } from 'typeorm';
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

function appliedMigrations(source: DataSource): Promise<{ name: string }[]> {
  return source.query(`SELECT name FROM ${source.options.migrationsTableName}`);
}

/** False too when it cannot be told, as before the first migration. */
export async function isUpToDate(source: DataSource): Promise<boolean> {
  const applied = await appliedMigrations(source).catch(() => []);
  return (
    applied.length === source.migrations.length &&
    source.migrations.every((known) => applied.some(({ name }) => name === known.name))
  );
}

/** A newer release's database is refused before anything in it is changed. */
export async function migrate(source: DataSource): Promise<void> {
  const applied = await new MigrationExecutor(source).getExecutedMigrations();
  const known = new Set(source.migrations.map((migration) => migration.name));
  const unknown = applied.find(({ name }) => !known.has(name));
  if (unknown) {
    throw new StartupError(
      `The database was written by a newer Catraca (migration ${unknown.name}). Upgrade this one.`,
    );
  }
  await source.runMigrations({ transaction: 'each' });
}
