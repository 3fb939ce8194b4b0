import { field, fill, panel, rowsOf } from '../console/pages.js';
import { expectAccessible } from '../support/accessibility.js';
import { PHONE, press, sees, useBrowser } from '../support/browser.js';
import { provider } from '../support/provider.js';
import { pathOf, sql } from './support.js';

export function inConsole(catraca, urlOf) {
  const { api } = catraca;
  const browser = useBrowser(catraca);

  test('an administrator sets and removes a destination, and an operator sees why it fails', async () => {
    const items = [{ id: 1, preçoTotal: 1.5 }];
    const source = await provider(() => items);
    await api.runJob(await api.connect(source.connection({ name: 'seen' })));
    const { password } = new URL(urlOf());

    const page = await browser.open('/sync/connections/seen?tab=integrations');
    await press(page, 'Set a destination');
    const dialog = page.getByRole('dialog');
    await fill(dialog, { 'Database address': urlOf().replace(`:${password}`, ''), Password: 'x' });
    await press(dialog, 'Test and save');
    await sees(dialog, 'The database refused the user catraca with this password');
    await expectAccessible(page);
    await field(dialog, 'Password').fill(password);
    await press(dialog, 'Test and save');
    const shown = panel(page, 'Destination');
    await sees(shown, 'Up to date');
    await shown.getByText(/2 fields/).click();
    expect(await rowsOf(shown)).toEqual([
      ['id', 'id', 'Whole number'],
      ['preçoTotal', 'preco_total', 'Decimal'],
    ]);

    const [{ name }] = (await api.read(pathOf('seen'))).tables;
    await sql(urlOf(), `CREATE VIEW prices AS SELECT preco_total FROM ${name}`);
    items.push({ id: 2, preçoTotal: 'a combinar' });
    await api.runJob('seen');
    const { token } = await api.issue('operator', { connections: ['seen'] });
    const phone = await browser.open('/sync/connections/seen', {
      token,
      locale: 'pt-BR',
      viewport: PHONE,
    });
    await sees(phone, 'O destino não está recebendo os registros');
    await phone.getByRole('tab', { name: 'Integrações' }).click();
    await sees(phone, /mudar de tipo .*\(view prices depends on .*Exclua essa view/);
    await sees(phone, '1 alteração aguarda');
    expect(await panel(phone, 'Destino').getByRole('button').count()).toBe(0);
    await expectAccessible(phone);

    await press(shown, 'Remove destination');
    await dialog.getByRole('checkbox').check();
    await press(dialog, 'Remove destination');
    await sees(dialog, /view prices depends on .* Drop that first/);
    await press(dialog, 'Cancel');
    await dialog.waitFor({ state: 'detached' });
    await press(shown, 'Remove destination');
    expect(await dialog.getByRole('checkbox').isChecked()).toBe(false);
    await press(dialog, 'Remove destination');
    await shown.getByRole('button', { name: 'Set a destination' }).waitFor();
    expect(await sql(urlOf(), 'SELECT * FROM prices')).toEqual([{ preco_total: '1.5' }]);
  });
}
