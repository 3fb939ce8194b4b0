import { readFile } from 'node:fs/promises';
import { readSheet } from 'read-excel-file/node';
import { expectAccessible } from '../support/accessibility.js';
import { press, sees } from '../support/browser.js';

const closed = (page) => page.getByRole('dialog').waitFor({ state: 'detached' });

export function admin({ api }, browser) {
  test('an import shows what it would do, stores nothing until told, and then does that', async () => {
    await api.student({ name: 'Not in the file', addedByHand: false });
    await api.student({ matricula: 'i-2', name: 'Old name' });
    const csv = 'Matrícula;Nome;CPF\r\ni-1;Conceição;\r\ni-2;New name;\r\ni-3;Bad;11111111112\r\n';
    const page = await browser.open('/import', { locale: 'pt-BR' });
    const choose = (text) =>
      page.setInputFiles('[type=file]', {
        name: 'alunos.csv',
        mimeType: 'text/csv',
        buffer: Buffer.from(text, 'latin1'),
      });
    const namesOf = async (matricula) =>
      (await api.all(`/students?matricula=${matricula}`)).map((it) => it.name);
    await choose('a;b\n1;2\n');
    await sees(page, 'Ele precisa destas colunas: "matricula" ou');
    await choose(csv);
    await sees(page, '1 Novos');
    await sees(page, 'CPF: tem dígitos verificadores errados');
    await expectAccessible(page);
    expect(await namesOf('i-1')).toEqual([]);

    await press(page, 'Aplicar 2 alterações');
    await sees(page, 'O arquivo foi importado.');
    expect(await Promise.all(['i-1', 'i-2', 'i-3'].map(namesOf))).toEqual([
      ['Conceição'],
      ['New name'],
      [],
    ]);

    const active = async () =>
      (await api.all('/students')).filter((it) => it.active && !it.addedByHand);
    const missing = (await active()).length - 1;
    await page.getByLabel('O arquivo lista todos os alunos').check();
    await sees(page, `${missing} Desativados`);
    await sees(page.getByRole('region', { name: 'Desativados' }), 'Not in the file');
    await page.getByRole('button', { name: 'Aplicar' }).click();
    await sees(page, 'O arquivo foi importado.');
    expect((await active()).map((it) => it.matricula).sort()).toEqual(['i-1', 'i-2']);
  });

  test("an edit conflict is explained, and loses neither the typing nor the other's change", async () => {
    const [room, other] = await Promise.all([api.room(30), api.room()]);
    const page = await browser.open(`/rooms/${room.id}`);
    await press(page, 'Edit');
    await page.getByLabel('Seats').fill('35');
    await press(page, 'Add a period');
    await page.getByText('Sat', { exact: true }).click();
    await page.getByLabel('Closes').fill('18:30');
    await api.patch(`/rooms/${room.id}`, room.version, { capacity: 40, building: 'Anexo' });
    await press(page, 'Save');
    await sees(page, 'Seats: 40 (saving replaces this with yours)');
    await sees(page, 'Building: Anexo');
    expect(await page.getByLabel('Seats').inputValue()).toBe('35');
    await expectAccessible(page);

    const code = page.getByRole('textbox', { name: 'Code' });
    await code.fill(other.code);
    await press(page, 'Save');
    await sees(page, 'is already in use');
    await code.fill('C-303');
    await press(page, 'Save');
    await sees(page, 'Mon–Sat 08:00–18:30');
    expect(await api.read(`/rooms/${room.id}`)).toMatchObject({
      code: 'C-303',
      capacity: 35,
      building: 'Anexo',
    });
  });

  test("a visit is added, corrected and voided on the room's clock, and the list of corrections says why", async () => {
    const room = await api.room(8, { timeZone: 'America/Manaus' });
    const student = await api.student();
    const day = new Date(Date.now() - 2 * 86_400_000).toISOString().slice(0, 10);
    const page = await browser.open(`/students/${student.id}`);
    const submit = async (reason, button) => {
      await page.getByLabel('Reason').fill(reason);
      await press(page.getByRole('dialog'), button);
      await closed(page);
    };
    await press(page, 'Add a visit');
    await page.getByLabel('Room').selectOption(room.code);
    await page.getByLabel('Checked in').fill(`${day}T09:00`);
    await page.getByLabel('Checked out').fill(`${day}T10:00`);
    await submit('Forgot the card', 'Save');
    await press(page, 'Correct');
    await page.getByLabel('Checked out').fill(`${day}T11:15`);
    await submit('Stayed on', 'Save');
    await sees(page, '11:15');
    expect(await api.all(`/checkin/history/${student.id}`)).toMatchObject([
      { checkedInAt: `${day}T13:00:00.000Z`, checkedOutAt: `${day}T15:15:00.000Z` },
    ]);
    await press(page, 'Void');
    await submit('Wrong student', 'Void');
    await sees(page, 'No visits yet');
    await press(page, 'At the doors');
    await page.getByRole('link', { name: 'Corrections' }).click();
    await page.getByRole('row', { name: /Voided Wrong student/ }).waitFor();
  });

  test('a corridor sign is paired by a link, shows its building alone, and stops when revoked', async () => {
    const [room, student] = await Promise.all([
      api.room(8, { code: 'S-1', building: 'Bloco S & T' }),
      api.student(),
    ]);
    const page = await browser.open('/access?role=viewer');
    await press(page, 'Give access');
    await page.getByLabel('Role').selectOption('Corridor sign');
    await page.getByLabel('Building').selectOption('Bloco S & T');
    await page.getByLabel('Name').fill('By the stairs');
    await press(page, 'Create');
    const link = await page.getByLabel('Link', { exact: true }).inputValue();
    const sign = await browser.open(link.split('#')[1], { token: null });
    await press(sign, 'Continue');
    await api.checkIn(room, student);
    await sees(sign, /^S-1\s+7$/);
    expect(await sign.getByRole('listitem').count()).toBe(1);

    await page.reload();
    await press(page.getByRole('row', { name: 'By the stairs' }), 'Revoke');
    await press(page.getByRole('dialog'), 'Revoke');
    await sees(sign, 'This device’s access has ended');
  });

  test("the evacuation list prints a building's people without the navigation, and downloads", async () => {
    const room = await api.room(8, { code: 'E-1', building: 'Bloco E' });
    await api.checkIn(room, await api.student({ name: 'Eva Costa' }));
    const page = await browser.open('/evacuation');
    await page.getByLabel('Building').selectOption('Bloco E');
    await sees(page, 'Bloco E: 1 person');
    const [file] = await Promise.all([page.waitForEvent('download'), press(page, 'CSV')]);
    expect(await readFile(await file.path(), 'utf8')).toContain('Eva Costa');
    const [workbook] = await Promise.all([page.waitForEvent('download'), press(page, 'Excel')]);
    expect(workbook.suggestedFilename()).toMatch(/\.xlsx$/);
    expect((await readSheet(await readFile(await workbook.path())))[1]).toContain('Eva Costa');
    await page.emulateMedia({ media: 'print' });
    const printed = await page.innerText('body');
    expect(printed).toMatch(/Bloco E · E-1 \(1\)\s+Eva Costa/);
    expect(printed).not.toMatch(/Sign out|Refresh|Mei Li/);
  });
}
