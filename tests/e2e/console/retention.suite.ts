import { hoursAgo, scanned, upload, visitsOf } from '../campus/support.js';
import { expectAccessible } from '../support/accessibility.js';
import { press, sees } from '../support/browser.js';
import { eventually } from '../support/eventually.js';

export function retention(catraca, browser) {
  const { api } = catraca;

  test('an administrator sees what a shorter period would remove, and confirms it', async () => {
    const [room, student] = await Promise.all([api.room(), api.student()]);
    await upload(api, ...[80, 1].map((days) => scanned('in', room, student, hoursAgo(24 * days))));
    catraca.processes[0].env.CATRACA_RETENTION_DAYS = '73';
    await catraca.processes[0].restart('SIGTERM');

    const page = await browser.open('/access', { locale: 'pt-BR' });
    await sees(page, 'Guardar dados pessoais por apenas 73 dias?');
    await sees(page, 'Confirmar tira o aluno de 1 visita e 0 leituras recusadas');
    await expectAccessible(page);
    await press(page, 'Confirmar o prazo');
    await sees(page, 'Isso não pode ser desfeito');
    expect(await visitsOf(api, student)).toHaveLength(2);
    await press(page.getByRole('dialog'), 'Confirmar o prazo');
    await page.getByText('por apenas 73 dias').waitFor({ state: 'detached' });
    await eventually(async () => expect(await visitsOf(api, student)).toHaveLength(1));
  });
}
