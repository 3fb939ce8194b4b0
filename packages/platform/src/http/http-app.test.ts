import 'reflect-metadata';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Controller, Module, Post } from '@nestjs/common';
import { Allow } from '../access/roles.js';
import { Platform } from '../platform.js';
import { loadSettings } from '../settings/settings.js';
import { FileBody } from './bodies.js';
import { createHttpApp } from './http-app.js';

const folder = mkdtempSync(join(tmpdir(), 'catraca-http-'));
afterAll(() => rmSync(folder, { recursive: true }));

async function start(controller) {
  @Module({ controllers: [controller] })
  class Routes {}
  const settings = loadSettings({ CATRACA_DATA_DIR: folder, CATRACA_LOG_LEVEL: 'error' });
  const platform = await Platform.open(settings);
  const app = await createHttpApp(platform, [], [{ module: Routes }]);
  return { platform, app: await app.init() };
}

test('a route that names no role stops the start, and is named', async () => {
  @Controller('lockers')
  class Lockers {
    @Post(':id/open')
    open() {}
  }
  await expect(start(Lockers)).rejects.toMatchObject({
    name: 'StartupError',
    message: expect.stringContaining('POST /api/v1/lockers/:id/open'),
  });
});

test('a route keeps both its roles and its kind of body', async () => {
  @Controller('lockers')
  class Lockers {
    @Post()
    @Allow('staff')
    @FileBody(1)
    upload() {}
  }
  const { platform, app } = await start(Lockers);
  const post = (role) => {
    const authorization = `Bearer ${platform.tokens.sign({ id: role, role })}`;
    const headers = { authorization, 'content-type': 'text/csv' };
    return app.inject({ method: 'POST', url: '/api/v1/lockers', headers, payload: 'a,b' });
  };
  expect((await post('staff')).statusCode).toBe(201);
  expect((await post('admin')).statusCode).toBe(201);
  expect((await post('viewer')).json()).toMatchObject({ status: 403, params: { role: 'viewer' } });
  await app.close();
});
