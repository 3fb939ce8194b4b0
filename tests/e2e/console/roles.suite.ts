import { expectAccessible } from '../support/accessibility.js';
import { PHONE, press, sees } from '../support/browser.js';
import { oneItem, provider } from '../support/provider.js';
import { panel } from './pages.js';

const linksOf = (page) => page.getByRole('navigation').getByRole('link').allTextContents();

export function roles(catraca, browser) {
  const { api } = catraca;
  const openAs = async (role, scope, path = '/', options = {}) =>
    browser.open(path, { token: (await api.issue(role, scope)).token, ...options });

  test('staff see their buildings, masked CPFs, and neither sync nor the export of students', async () => {
    const [own, other, student] = await Promise.all([
      api.room(5, { code: 'Own room', building: 'Torre Sul' }),
      api.room(5, { code: 'Far room', building: 'Torre Norte' }),
      api.student({ name: 'Rita Torres', cpf: '71428793860' }),
    ]);
    await api.checkIn(own, student);
    await api.expectAnalytics(other, { visits: 0 });
    const page = await openAs('staff', { buildings: ['Torre Sul', 'Torre Velha'] });
    await sees(page, 'Own room');
    await sees(page, 'Only Torre Sul, Torre Velha');
    expect(await page.getByText('Far room').count()).toBe(0);
    expect(await linksOf(page)).not.toContain('Sync');

    await page.goto('/#/evacuation');
    await sees(page, 'Torre Sul: 1 person');
    await sees(page, 'No room is in “Torre Velha”');
    await expectAccessible(page);
    await page.goto(`/#/rooms/${other.id}`);
    await sees(page, 'Your access is limited to other buildings.');

    await page.goto('/#/students');
    await page.getByLabel('Find by name').fill('714.287.938-60');
    expect(await page.getByRole('button', { name: 'CSV' }).count()).toBe(0);
    await page.getByRole('link', { name: 'Rita Torres' }).click();
    await sees(page, '***.***.938-**');
    await api.checkOut(student);
  });

  test('an operator starts on their connections, whose projects an administrator can take away', async () => {
    const source = await provider(oneItem);
    const [own, other] = [
      await api.connect(source.connection()),
      await api.connect(source.connection()),
    ];
    await api.ok('PUT', `/projects/Silva/documents/a.txt?connection=${own}`, 'A contract.');
    const page = await openAs('operator', { connections: [own] });
    await page.getByRole('link', { name: own }).waitFor();
    expect(await page.getByText(other).count()).toBe(0);
    expect(await linksOf(page)).toContain('Sync');
    expect(await linksOf(page)).not.toContain('Students');
    await page.getByRole('link', { name: own }).click();
    await sees(panel(page, 'Projects'), 'Silva');
    expect(await panel(page, 'Projects').getByRole('button').count()).toBe(0);

    const admin = await browser.open(`/sync/connections/${own}`);
    await sees(admin, 'Silva');
    await press(panel(admin, 'Projects'), 'Stop sharing');
    await press(admin.getByRole('dialog'), 'Stop sharing');
    await panel(admin, 'Projects').waitFor({ state: 'detached' });
    expect(await api.all('/projects')).toContainEqual(
      expect.objectContaining({ name: 'Silva', connections: [] }),
    );
  });

  test('a teacher has a page to start on', async () => {
    const page = await openAs('teacher', {}, '/', { locale: 'pt-BR', viewport: PHONE });
    await sees(page, 'Nenhuma turma é sua ainda');
    await expectAccessible(page);
  });
}
