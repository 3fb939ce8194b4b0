/** @type {import('dependency-cruiser').IConfiguration} */
module.exports = {
  forbidden: [
    {
      name: 'services-meet-only-through-events',
      severity: 'error',
      from: { path: '^services/([^/]+)/' },
      to: { path: '^services/', pathNot: '^services/$1/' },
    },
    {
      name: 'only-the-cli-composes-services',
      severity: 'error',
      from: { path: '^(packages|infra)/', pathNot: '^packages/cli/' },
      to: { path: '^(services|packages/cli)/' },
    },
    {
      name: 'services-know-nothing-of-the-cli-or-simulators',
      severity: 'error',
      from: { path: '^services/[^/]+/src/', pathNot: '\\.test\\.ts$' },
      to: { path: '^packages/(cli|simulators)/' },
    },
    {
      name: 'limiter-stands-alone',
      severity: 'error',
      from: { path: '^packages/limiter/' },
      to: { path: '^packages/(?!limiter/)|node_modules/typeorm/' },
    },
    {
      name: 'only-the-limiters-guard-needs-a-framework',
      severity: 'error',
      from: { path: '^packages/limiter/', pathNot: '/src/middleware/nestjs\\.ts$|\\.test\\.ts$' },
      to: { path: 'node_modules/(@nestjs|axios|express|fastify)/|/src/middleware/nestjs\\.ts$' },
    },
    {
      name: 'simulators-count-for-themselves',
      severity: 'error',
      from: { path: '^packages/simulators/' },
      to: { path: '^packages/(?!simulators/)' },
    },
    {
      name: 'the-console-knows-only-the-http-api',
      severity: 'error',
      from: { path: '^packages/console/' },
      to: { path: '^packages/(?!console/|api-client/)' },
    },
    {
      name: 'connectors-import-only-the-kit',
      severity: 'error',
      from: { path: '^packages/connectors/([^/]+)/src/', pathNot: '\\.test\\.ts$' },
      to: {
        path: '^packages/|node_modules/(@nestjs|typeorm|fastify)/',
        pathNot: '^packages/(connector-kit|connectors/$1)/',
      },
    },
    {
      name: 'the-engine-knows-no-connector',
      severity: 'error',
      from: { path: '^(services/[^/]+|packages/connector-kit)/src/' },
      to: { path: '^packages/connectors/' },
    },
    {
      name: 'a-services-top-folders-import-one-way',
      severity: 'error',
      scope: 'folder',
      from: { path: '^services/[^/]+/src/[^/]+$' },
      to: { circular: true },
    },
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
    { name: 'imports-resolve', severity: 'error', from: {}, to: { couldNotResolve: true } },
  ],
  options: {
    // Workspace imports resolve to dist/, so the build comes first.
    doNotFollow: { path: 'node_modules|/dist/' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default', 'types'],
    },
  },
};
