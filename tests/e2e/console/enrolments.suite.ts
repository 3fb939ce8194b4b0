import { makeFeedEvent, startFeed } from '@catraca/simulators';
import { enrolledIn } from '../enrolments/support.js';
import { expectAccessible } from '../support/accessibility.js';
import { press, sees } from '../support/browser.js';
import { addClass } from '../timetable/support.js';
import { figuresOf, panel } from './pages.js';

const DAY = 86_400_000;

export function enrolments({ api }, browser) {
  test("a secretary imports a class's list, enrols a latecomer and takes a student out", async () => {
    const yesterday = [[Date.now() - DAY, Date.now() - DAY + 3_600_000]];
    const { code } = await addClass(api, await api.room(), yesterday, { code: 'QUI-33' });
    for (const [n, name] of ['Ada Viegas', 'Beto Quaresma', 'Cora Taveira'].entries())
      await api.student({ matricula: `3300${n}`, name });
    const page = await browser.open(`/classes/${code}`, { locale: 'pt-BR' });
    await page.getByRole('link', { name: 'Importar lista' }).click();
    await page.setInputFiles('[type=file]', {
      name: 'diario.csv',
      mimeType: 'text/csv',
      buffer: Buffer.from(
        'Matrícula;Nome\n33000;Ada Viegas\n33001;Beto Quaresma\n33999;Davi Luz\n',
      ),
    });
    await sees(panel(page, 'Alunos não encontrados'), '33999');
    expect(await figuresOf(page)).toMatchObject({ 'Matrículas novas': '2', Rejeitados: '1' });
    await expectAccessible(page);
    await press(page, 'Aplicar 2 alterações');
    await sees(page, 'O arquivo foi importado.');

    await page.goto(`/#/classes/${code}`);
    await press(page, 'Matricular aluno');
    const dialog = page.getByRole('dialog');
    await dialog.getByRole('searchbox').fill('taveira');
    await dialog.getByRole('radio', { name: /Cora/ }).check();
    await expectAccessible(page);
    await dialog.getByRole('button', { name: 'Matricular', exact: true }).click();
    await sees(page, '3 alunos matriculados');
    const row = page.getByRole('row', { name: /^Beto.*(Importação|À mão)/ });
    await row.getByRole('button').click();
    await dialog.getByRole('button', { name: 'Tirar da turma' }).click();
    await sees(row, 'Saiu em');
    expect(await enrolledIn(api, code)).toEqual(['33000', '33002']);
  });

  test("a feed's job names the rooms that were not found, and the events left out", async () => {
    const feed = await startFeed({ classes: 0 });
    const start = Date.now() + DAY;
    const day = new Date(start).toISOString().slice(0, 10).replaceAll('-', '');
    feed.events = [
      makeFeedEvent('a', 'EDF1', 'Quadra coberta', start),
      ['UID:b', 'SUMMARY:Semana de provas', `DTSTART;VALUE=DATE:${day}`],
    ];
    const name = await api.connect({ ...feed.connection, name: 'agenda', schedule: [] });
    const job = await api.runJob(name).finally(() => feed.close());
    const page = await browser.open(`/sync/jobs/${job.id}`, { locale: 'pt-BR' });
    await sees(page, '“Quadra coberta”, em agenda: 1 aula de EDF1');
    await sees(page, 'Dura o dia inteiro');
  });
}
