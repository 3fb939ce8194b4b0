import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { freePort, LocalServer, scratchFolder } from '@catraca/local-servers';
import { IMAGE_PORT } from './dockerfile.js';

/** Runs nginx on `site`, with loopback addresses in place of Compose's and no DNS. */
export async function startProxy(site, urls) {
  const address = `127.0.0.1:${await freePort()}`;
  const folder = await scratchFolder('nginx');
  const local = site
    .replace(new RegExp(`(\\w+):${IMAGE_PORT};`, 'g'), (_, name) => `${new URL(urls[name]).host};`)
    .replace(/listen \d+/, `listen ${address}`)
    .replace(/resolver .*/, '')
    .replace('/dev/stdout', join(folder, 'access.log'));
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];
  await writeFile(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; error_log stderr notice; events {}
    http { ${temporary.map((it) => `${it}_temp_path ${it};`).join(' ')}\n${local} }`,
  );
  const server = await LocalServer.launch({
    address: `http://${address}`,
    folder,
    program: 'nginx',
    args: ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'],
    readyLine: /nginx\/\d/,
  });
  return Object.assign(server, { accessLog: join(folder, 'access.log') });
}
