import type { Type } from '@nestjs/common';
import type { MigrationInterface } from 'typeorm';

export const SERVICE_NAMES = ['checkin', 'sync', 'analytics'] as const;
export type ServiceName = (typeof SERVICE_NAMES)[number];

/** A service's tables. Their names get the prefix `{name}_`, so one database can hold them all. */
export interface Schema {
  name: ServiceName;
  entities: Type[];
  migrations: Type<MigrationInterface>[];
}

export interface ServiceDefinition extends Schema {
  /** Its providers can inject `Platform` and the service's own `Database`. */
  module: Type;
}
