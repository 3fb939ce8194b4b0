import { atRiskIn, openClass } from '../attendance/support.js';
import { expectAccessible } from '../support/accessibility.js';
import { PHONE, press, sees } from '../support/browser.js';
import { signInTeacher } from '../timetable/support.js';
import { readQrCode } from './devices.js';
import { downloaded, field, HOSTILE, rowsOf } from './pages.js';

export function attendance({ api }, browser) {
  let teacher, made;
  beforeAll(async () => {
    teacher = await signInTeacher(api);
    const times = [-4, -3, -2, -1, 0, 2, 3].map((day) => [day * 1440 - 1, day * 1440 + 119]);
    const fields = { code: 'FIS 101/A', name: 'Física', teachers: [teacher.username] };
    made = await openClass(api, Date.now(), times, ['Ana Reis', 'Bia Luz', HOSTILE], fields);
    const [ana, bia] = made.students;
    await made.upload(
      [ana, -4 * 1440],
      [bia, -4 * 1440 + 20],
      [ana, -3 * 1440],
      [ana, -1440],
      [bia, -1440],
    );
  });

  test('on a phone, a teacher shows the code, watches the roll fill and excuses a student', async () => {
    const page = await browser.open('/', {
      token: teacher.token,
      viewport: PHONE,
      locale: 'pt-BR',
    });
    const current = page.getByRole('listitem').filter({ hasText: 'Agora' });
    await current.waitFor();
    await current.getByRole('link', { name: 'Chamada' }).click();
    await press(page, 'Mostrar o código');
    const phone = await api.issue('student', { studentId: made.students[0].id });
    await phone.ok('POST', '/checkin', { doorCode: await readQrCode(page, 'Código da sala') });
    await sees(page.getByRole('dialog'), '1 de 3 já chegaram');
    await press(page, 'Fechar');

    await press(page, 'Bia Luz: Aguardando. Alterar');
    await page.getByRole('radio', { name: 'Justificada' }).check();
    await field(page, 'Motivo').fill('Atestado');
    await press(page, 'Salvar');
    await sees(page, 'Rui Prado: Atestado');
    await expectAccessible(page);

    await page.getByRole('link', { name: 'Frequência de FIS 101/A' }).click();
    await sees(page, '66,6%');
    expect((await downloaded(page.locator('main'), 'CSV')).text).toContain('Bia Luz,3,2,66.66,Sim');
    await press(page, 'Aula a aula');
    await page.getByRole('rowheader', { name: HOSTILE }).waitFor();
    await expectAccessible(page);

    await page.getByRole('alert').getByRole('link').click();
    await press(page, 'Marcar os outros 3');
    await page.getByRole('radio', { name: 'Presente' }).check();
    await field(page, 'Motivo').fill('Totem desligado');
    await press(page, 'Salvar');
    await sees(page, '3 de 3 presentes');
    expect(await atRiskIn(api, made)).toEqual([HOSTILE]);
  });

  test('an administrator changes the minimum and sees who is at risk, and a student sees their own', async () => {
    const { version, ...usual } = await api.read('/attendance/rules');
    const page = await browser.open('/at-risk');
    await press(page, 'Rules');
    await field(page, 'Minimum attendance (%)').fill('80');
    await press(page, 'Save');
    await page.getByRole('link', { name: 'Bia Luz' }).waitFor();
    expect((await rowsOf(page)).find(([who]) => who.startsWith('Bia Luz')).slice(1)).toEqual([
      'FIS 101/A Física',
      '75%',
      '3 of 4',
      '0',
      'At risk',
    ]);
    await expectAccessible(page);
    await api.ok('PUT', '/attendance/rules', usual);

    const { token } = await api.issue('student', { studentId: made.students[1].id });
    const own = await browser.open('/attendance', { token, viewport: PHONE });
    await sees(
      own,
      '3 of 4 meetings attended. The minimum is 75% of the hours. No further absence is allowed.',
    );
    await own.getByText('Meeting by meeting').click();
    await sees(own, 'Rui Prado: Atestado');
    await expectAccessible(own);
  });
}
