import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { PDFDocument } from 'pdf-lib';
import writeXlsx from 'write-excel-file/node';
import { sample } from '../../e2e/documents/support.js';
import { Api, request } from '../../e2e/support/api.js';

/** Runs a server while `use` does, then stops it as a container engine would. */
export async function whileRunning([program, ...args], options, use) {
  const child = spawn(program, args, { ...options, stdio: ['ignore', 'ignore', 'pipe'] });
  const ended = once(child, 'close');
  let said = '';
  try {
    await new Promise((resolve, reject) => {
      child.stderr.on('data', (text) => /Admin token/.test((said += text)) && resolve(undefined));
      ended.then(() => reject(new Error(`It did not start:\n${said}`)), reject);
    });
    await use();
  } finally {
    child.kill('SIGTERM');
    await ended.catch(() => undefined);
  }
  expect(child.exitCode).toBe(0);
}

async function expectPageWithItsFiles(url) {
  const page = await request(url, {});
  const links = [...page.text.matchAll(/(?:src|href)=["']([^"']+)/g)];
  const files = links.map(([, path]) => new URL(path, url).href);
  expect(files.filter((file) => file.endsWith('.js'))).not.toEqual([]);
  for (const file of files) {
    expect(file.startsWith(new URL(url).origin)).toBe(true);
    expect([file, (await request(file, {})).status]).toEqual([file, 200]);
  }
}

/** Uses each part that needs a file, a thread or a binary beside the bundle's own code. */
export async function expectEverythingToWork(url, token) {
  const api = new Api(() => url, token);
  const sheet = writeXlsx([
    ['matricula', 'name'],
    ['007', 'Mei Li'],
  ]);
  await api.ok('POST', '/students/import', await sheet.toBuffer());
  await api.ok('POST', '/students/import', Buffer.from('matricula;nome\n008;João', 'latin1'));
  expect((await api.all('/students')).map(({ name }) => name)).toEqual(['Mei Li', 'João']);

  const room = await api.room();
  expect((await api.checkIn(room, { matricula: '007' })).status).toBe(201);
  await api.expectRoom(room, 1, 1);

  const pdf = await PDFDocument.create();
  pdf.addPage().drawText('Twelve chars');
  const document = await api.ok('PUT', '/projects/p/documents/a.pdf', await pdf.save());
  expect(document).toMatchObject({ format: 'pdf', unreadable: null, pagesWithoutText: [] });
  // Without the character maps, its Japanese line would be named as unread.
  const japanese = await api.ok('PUT', '/projects/p/documents/b.pdf', sample('cjk.pdf'));
  expect(japanese.unreadParts).toEqual([]);

  await expectPageWithItsFiles(`${url}/`);
  await expectPageWithItsFiles(`${url}/docs`);
}
