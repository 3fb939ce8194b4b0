import { hoursAgo } from '../campus/support.js';
import { editStudent } from '../privacy/support.js';
import { expectAccessible } from '../support/accessibility.js';
import { PHONE, press, sees } from '../support/browser.js';
import { eventually } from '../support/eventually.js';
import { downloaded, field, HOSTILE, rowsOf } from './pages.js';

export function privacy({ api }, browser) {
  let student;
  beforeAll(async () => {
    const [office, desk, room] = await Promise.all([
      api.issue('admin', { name: 'Marta Lima' }),
      api.issue('staff', { name: 'Rui do Balcão' }),
      api.room(),
    ]);
    student = await office.student({ matricula: 'P-1', name: 'Iara Pontes', card: HOSTILE });
    await editStudent(office, student, { matricula: 'P-2', card: 'CARD-2' });
    const past = { roomId: room.id, checkedInAt: hoursAgo(5), checkedOutAt: hoursAgo(4) };
    await desk.ok('POST', '/visits', { ...past, studentId: student.id, reason: 'No power' });
    await desk.read(`/checkin/history/${student.id}`);
  });

  test('an administrator finds who changed what, and saves it', async () => {
    const page = await browser.open('/corrections');
    await page.getByRole('cell', { name: 'Rui do Balcão' }).waitFor();
    await press(page, 'Security');
    await page.getByRole('link', { name: 'Audit trail' }).click();
    await page.getByRole('link', { name: 'Corrections' }).waitFor({ state: 'detached' });
    const menu = page.getByRole('navigation');
    expect(await menu.evaluate((it) => it.scrollHeight - it.clientHeight)).toBe(0);
    await page.getByRole('cell', { name: 'Edited a student' }).first().waitFor();
    await field(page, 'Who').selectOption('Marta Lima');
    await field(page, 'What').selectOption('Edited a student');
    await eventually(async () => expect(await rowsOf(page)).toHaveLength(1));
    const [[, about, who, , details]] = await rowsOf(page);
    expect([about, who]).toEqual(['Iara Pontes', 'Marta LimaAdministrator']);
    expect(details).toContain(`Card: ${HOSTILE} →became CARD-2`);
    await expectAccessible(page);
    const { text } = await downloaded(page.locator('main'), 'CSV');
    expect(text.trim().split('\r\n')).toHaveLength(2);
  });

  test('a student sees who looked at their data, and saves a copy in their language', async () => {
    const { token } = await api.issue('student', { studentId: student.id });
    const page = await browser.open('/', { token, viewport: PHONE, locale: 'pt-BR' });
    await press(page, 'Gerar uma cópia');
    const dialog = page.getByRole('dialog');
    await sees(dialog, 'Contém o cadastro, 1 visita, 0 leituras recusadas e 1 correção.');
    await sees(dialog, 'Consultou as visitas de um aluno');
    await expectAccessible(page);
    const copy = JSON.parse((await downloaded(dialog, 'Baixar tudo')).text);
    expect(copy.student.name).toBe('Iara Pontes');
    expect(copy.about.kinds[0].purpose).toContain('Reconhecer o aluno');
  });

  test('an administrator makes a copy, erases, and lifts the erasure by an earlier matrícula', async () => {
    const page = await browser.open(`/students/${student.id}`);
    await press(page, 'Make a copy');
    await sees(page.getByRole('dialog'), 'Rui do Balcão');
    await press(page.getByRole('dialog'), 'Close');
    await press(page, 'Erase personal data');
    await press(page.getByRole('dialog'), 'Erase personal data');
    await page.getByRole('link', { name: 'Erased students' }).click();
    await page.getByRole('heading', { name: 'Erased students' }).waitFor();
    await page.getByRole('searchbox').fill('P-0');
    await sees(page, 'No erasure bars that');
    await page.getByRole('searchbox').fill('P-1');
    await sees(page, 'Cannot be added again');
    await expectAccessible(page);
    await press(page, 'Lift the erasure');
    await press(page.getByRole('dialog'), 'Lift the erasure');
    await sees(page, 'No erasure bars that');
    await api.student({ matricula: 'P-1' });
  });
}
