packages:
  - infra/local-servers
  - packages/*
  - packages/connectors/*
  - services/*
  - tests/*

# One version of each library that several packages use.
catalog:
  '@nestjs/common': 12.6.3
  '@nestjs/core': 12.6.3
  '@nestjs/platform-fastify': 12.6.3
  '@nestjs/swagger': 12.1.3
  fastify: 5.12.8
  ioredis: 6.1.0
  kafkajs: 2.2.4
  lru-cache: 11.6.8
  mysql2: 3.26.1
  prom-client: 15.1.3
  reflect-metadata: 0.2.2
  rxjs: 7.8.2
  typeorm: 1.1.4
  uuid: 14.0.3
  zod: 4.6.7

# No library needs its install script, and our own `prepare` is for npm: it runs pnpm.
ignoreScripts: true
ignoredBuiltDependencies:
  - '@parcel/watcher'
  - '@scarf/scarf'
  - '@swc/core'
  - msgpackr-extract
  - unrs-resolver
# pdf.js needs these only to draw pages.
ignoredOptionalDependencies:
  - '@napi-rs/canvas'
  - node-readable-to-web-readable-stream
patchedDependencies:
  # Fixes its clock and an idle timer. Its speed parts give sync 15% more records a second.
  kafkajs@2.2.4: patches/kafkajs@2.2.4.patch
  redlock@5.0.0-beta.2: patches/redlock@5.0.0-beta.2.patch
  # Leaves JSON's double quotes unescaped, which gives sync 11% more records a second.
  sql-escaper@1.10.6: patches/sql-escaper@1.10.6.patch
