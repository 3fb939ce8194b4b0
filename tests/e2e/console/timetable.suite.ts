import { expectAccessible } from '../support/accessibility.js';
import { PHONE, press, sees } from '../support/browser.js';
import { addClass, MARCH, timesOf } from '../timetable/support.js';
import { field, figuresOf, fill, HOSTILE, panel } from './pages.js';

export function timetable({ api }, browser) {
  test('a secretary imports SIGAA codes, sets the slots, moves a meeting and closes a day', async () => {
    const room = await api.room(30, {
      code: 'PAT-7',
      building: 'Pavilhão',
      timeZone: 'America/Sao_Paulo',
    });
    const page = await browser.open('/import?kind=timetable', { locale: 'pt-BR' });
    const csv = [
      'Turma;Disciplina;Local;Horário;Docente',
      'MAT/01;Cálculo 1;PAT 7;24M12;Rui Prado (60h)',
      'FIS/01;Física 1;PAT 7;4M23;',
      'QUI/01;Química;Ginásio;6T23;',
    ].join('\n');
    await page.setInputFiles('[type=file]', {
      name: 'grade.csv',
      mimeType: 'text/csv',
      buffer: Buffer.from(csv),
    });
    await sees(page, 'Primeiro dia: está em branco');
    await fill(page, { 'Primeiro dia': `${MARCH}-04`, 'Último dia': `${MARCH}-15` });
    await sees(panel(page, 'Choques de sala'), 'FIS/01 e MAT/01');
    await sees(panel(page, 'Salas não encontradas'), 'Ginásio');
    await sees(panel(page, 'Docentes sem conta'), 'Rui Prado');
    expect(await figuresOf(page)).toMatchObject({ 'Turmas novas': '2', 'Aulas novas': '6' });
    await expectAccessible(page);

    await press(page, 'Horários do SIGAA');
    await page.getByLabel('Início de M1').fill('07:30');
    await press(page, 'Salvar');
    await page.getByText('Universidade de Brasília').waitFor({ state: 'detached' });
    await press(page, 'Aplicar 2 alterações');
    await sees(page, 'O arquivo foi importado.');

    await page.goto(`/#/timetable?roomId=${room.id}&date=${MARCH}-06`);
    await page.getByRole('button', { name: 'Remarcar ou cancelar' }).first().click();
    await fill(page.getByRole('dialog'), { Data: `${MARCH}-06` });
    await sees(page, /PAT-7 já está reservada nesse horário, para .*FIS\/01/);
    await fill(page.getByRole('dialog'), { Data: `${MARCH}-05`, Motivo: 'Congresso' });
    await expectAccessible(page);
    await press(page, 'Remarcar');
    await sees(page.getByRole('article').first(), 'Congresso');

    await page.getByRole('link', { name: 'Feriados e fechamentos' }).click();
    await press(page, 'Novo fechamento');
    await fill(page, { Motivo: 'Dedetização', 'Primeiro dia': `${MARCH}-06` });
    await field(page, 'O que fecha').selectOption({ label: 'Pavilhão' });
    await press(page, 'Salvar');
    await sees(page, '2 aulas foram canceladas');
    await expectAccessible(page);

    await page.goBack();
    await sees(page, 'Fechado: Dedetização');
    await page.getByRole('link', { name: 'MAT/01' }).first().click();
    await page.getByRole('heading', { level: 1, name: 'MAT/01' }).waitFor();
    await sees(page, 'Rui Prado (sem conta)');
    await page
      .getByRole('row', { name: /13 de mar/ })
      .getByRole('button', { name: 'Remarcar ou cancelar' })
      .click();
    await press(page, 'Cancelar a aula');
    await sees(page, /^Cancelada$/);
    expect(await timesOf(api, 'MAT/01')).toEqual([
      '05 07:30-09:50',
      '06 07:30-09:50 closure',
      '11 07:30-09:50',
      '13 07:30-09:50 staff',
    ]);
  });

  test("a viewer reads a class's week on a phone, with markup as text and nothing to press", async () => {
    const room = await api.room(30, { timeZone: 'America/Sao_Paulo' });
    const times = [[`${MARCH}-18T11:00:00Z`, `${MARCH}-18T13:00:00Z`]];
    const { code } = await addClass(api, room, times, { code: 'ART 100%', name: HOSTILE });
    const page = await browser.open('/classes', {
      token: (await api.issue('viewer')).token,
      viewport: PHONE,
    });
    await page.getByRole('link', { name: code }).click();
    await page.getByRole('link', { name: 'See the week' }).click();
    await field(page, 'Week of').fill(`${MARCH}-20`);
    await sees(page.getByRole('article'), HOSTILE);
    await sees(page, '08:00–10:00');
    await expectAccessible(page);
    expect(await page.getByRole('button', { name: 'Move or cancel' }).count()).toBe(0);
  });
}
