import { expectAccessible } from '../support/accessibility.js';
import { press, sees } from '../support/browser.js';

export function imports({ api }, browser) {
  test('a suspension and a lost card outlive an import whose columns are assigned by hand', async () => {
    const student = await api.student({ matricula: 'p-1', name: 'Rita Luz', card: 'lost-01' });
    const page = await browser.open(`/students/${student.id}`);
    await press(page, 'Edit');
    await page.getByLabel('Card', { exact: true }).fill('');
    await page.getByLabel('Active', { exact: true }).uncheck();
    await press(page, 'Save');
    await sees(page, 'Suspended');
    await sees(page, 'Removed cards');

    await page.goto('/#/import');
    const csv = 'Cód. Pessoa;Nome;Tag;Situação\np-1;Rita Luz;LOST01;Ativo\np-2;Téo Paz;;Ativo\n';
    await page.setInputFiles('[type=file]', {
      name: 'pessoas.csv',
      mimeType: 'text/csv',
      buffer: Buffer.from(csv),
    });
    await sees(page, 'lacks a column');
    await page.getByLabel('Cód. Pessoa').selectOption({ label: 'Matrícula' });
    await sees(page.getByRole('region', { name: 'New' }), 'Téo Paz');
    expect(await page.getByLabel('Tag').inputValue()).toBe('ignored');
    await page.getByLabel('Tag').selectOption({ label: 'Card' });
    const overruled = page.getByRole('region', { name: 'Overruled by staff' });
    await sees(overruled, 'Active: was suspended by staff, and stays inactive; Card: was removed');
    await expectAccessible(page);

    await press(page, 'Apply 1 change');
    await sees(page, 'The file was imported.');
    expect(await api.all('/students?matricula=p-2')).toHaveLength(1);
    expect(await api.read(`/students/${student.id}`)).toMatchObject({ active: false, card: null });
  });
}
