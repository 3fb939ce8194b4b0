import { expectAccessible } from '../support/accessibility.js';
import { PHONE, press, sees } from '../support/browser.js';
import { eventually } from '../support/eventually.js';
import { provider } from '../support/provider.js';
import { downloaded, field, figuresOf, fill, HOSTILE, panel, rowsOf } from './pages.js';

const EXACT = {
  crate: HOSTILE,
  grade: 'a',
  price: '9007199254740993.10',
  day: '2026-03-01',
  at: '2026-03-01T02:30:00Z',
  ripe: true,
};
const ODD = {
  crate: 'odd',
  grade: 'constructor',
  price: 'free',
  day: '2026-02-30',
  at: '2026-03-01T02:30:00',
};

/** The connector is `orchard-connector.mjs`, which the server loads from outside the checkout. */
export function plugIn({ api }, browser) {
  test('it gets its form, its job page and its reports', async () => {
    const plain = Array.from({ length: 12 }, (_, n) => ({ crate: `plain-${n}`, grade: 'b' }));
    const farm = await provider(({ account }) => (account === 'autumn' ? [EXACT, ODD] : plain));
    const page = await browser.open('/sync/new', { locale: 'pt-BR' });
    await field(page, 'Conector').selectOption({ label: 'Pomar' });
    await fill(page, { Nome: 'pomar', Endereço: farm.url });
    await press(page, 'Adicionar: plots');
    await field(page, 'size').selectOption('20');
    await fill(page, { trees: '7' });
    await press(page, 'Salvar');
    const reports = panel(page, 'Relatórios');
    await sees(reports, 'Este relatório não tem nenhuma linha.');
    const { settings } = await api.read('/connections/pomar');
    expect(settings.plots).toEqual([{ size: 20, trees: 7, isFenced: false, isWatered: false }]);
    await api.runJob('pomar', { season: 'spring' });

    await press(page, 'Iniciar tarefa');
    await fill(page, { season: 'autumn' });
    await press(page, 'Iniciar');
    await sees(page, 'Caixas colhidas');
    expect(await figuresOf(page)).toMatchObject({ 'Caixas colhidas': '2' });
    await eventually(async () =>
      expect((await rowsOf(reports)).toSorted()).toEqual([
        [
          HOSTILE,
          'Primeira',
          '9.007.199.254.740.993,10',
          '1 de mar. de 2026',
          '28 de fev. de 2026, 23:30:00',
          'Sim',
        ],
        ['odd', 'constructor', 'free', '2026-02-30', '1 de mar. de 2026, 02:30:00', ''],
      ]),
    );
    expect(await field(reports, 'Relatório').locator('option').allTextContents()).toEqual([
      'Colheitas',
    ]);
    const pests = panel(page, 'Pragas');
    await press(pests, 'Mostrar mais');
    await sees(pests, 'moths');
    await sees(pests, 'aphids');
    await expectAccessible(page);

    await page.getByRole('link', { name: 'pomar' }).click();
    await press(reports, 'Mostrar mais');
    await eventually(async () => expect(await rowsOf(reports)).toHaveLength(14));
    await field(reports, 'ripe').selectOption({ label: 'Sim' });
    await press(reports, 'Aplicar os filtros');
    await eventually(async () => expect(await rowsOf(reports)).toHaveLength(1));
    await field(reports, 'ripe').selectOption({ label: '–' });
    await press(reports, 'Aplicar os filtros');
    await eventually(async () => expect((await rowsOf(reports)).length).toBeGreaterThan(1));
    await field(reports, 'Classe').selectOption({ label: 'Primeira' });
    await press(reports, 'Aplicar os filtros');
    await eventually(async () => expect(await rowsOf(reports)).toHaveLength(1));
    const { name, text } = await downloaded(reports, 'CSV');
    expect(name).toBe('pomar-pickings.csv');
    expect(text.trim().split('\n')).toEqual([
      expect.any(String),
      expect.stringContaining(EXACT.price),
    ]);
    expect((await downloaded(reports, 'Excel')).text).toMatch(/^PK/);

    await field(reports, 'Relatório').selectOption('byYear');
    await fill(reports, { year: '26' });
    await press(reports, 'Aplicar os filtros');
    await sees(reports, 'O servidor recusou');
    await fill(reports, { year: '2026' });
    await press(reports, 'Aplicar os filtros');
    await sees(reports, 'Este relatório não tem nenhuma linha.');
  });

  test('its actions are offered by role, and their results are text, or links to the web', async () => {
    const farm = await provider(() => []);
    const name = await api.connect({ connector: 'orchard', settings: { baseUrl: farm.url } });
    const { token } = await api.issue('operator');
    const options = { token, viewport: PHONE, locale: 'pt-BR' };
    const page = await browser.open(`/sync/connections/${name}`, options);
    const actions = panel(page, 'Ações');
    await press(actions, 'Reservar caixa');
    await fill(page, { Caixa: 'sold' });
    await press(page, 'Executar');
    await sees(page, 'A caixa sold já foi vendida.');
    await fill(page, { Caixa: HOSTILE });
    await press(page, 'Executar');
    await sees(actions, HOSTILE);
    await sees(actions, 'Primeira');
    await sees(actions, 'javascript:alert(1)');
    expect(await actions.getByRole('link').getAttribute('href')).toBe(`${farm.url}/receipt`);
    expect(await actions.getByRole('button').allTextContents()).toEqual(['Reservar caixa']);
    await expectAccessible(page);

    const admin = await browser.open(`/sync/connections/${name}`);
    await press(admin, 'Reserve a crate');
    await fill(admin, { Crate: 'c-1' });
    await press(admin, 'Run');
    await press(admin, 'release');
    expect(await field(admin, 'Crate').inputValue()).toBe('c-1');
    await press(admin, 'Run');
    await sees(admin, 'release: done');
  });
}
