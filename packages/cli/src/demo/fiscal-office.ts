import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { startSieg } from '@catraca/simulators';

type Simulation = Awaited<ReturnType<typeof startSieg>>;

const COMPANIES_WITH_FILES = 12;
/** A check of all takes minutes, and ends every company's month at about the same time. */
const COMPANIES_CHECKED_FIRST = 4;

function monthsBefore(month: string, count: number): string {
  const day = new Date(`${month}-01`);
  day.setUTCMonth(day.getUTCMonth() - count);
  return day.toISOString().slice(0, 7);
}

/**
 * Gives the office a spreadsheet of its companies and two months of files to adopt, and has SIEG
 * withhold some documents. Returns what the connection needs for that, and its first jobs' inputs.
 */
export async function furnishOffice(
  { vault, connection }: Simulation,
  folder: string,
): Promise<{ changes: object; earlierJobs: Record<string, unknown>[] }> {
  const [companiesFrom, oldArchiveDir] = [join(folder, 'empresas.csv'), join(folder, 'antigo')];
  [...vault.documents.keys()]
    .filter((_, n) => n % 29 === 8)
    .forEach((key) => vault.withheld.add(key));

  await mkdir(oldArchiveDir, { recursive: true });
  const rows = vault.companies.map(({ id, name }) => `${id};${name}`);
  await writeFile(companiesFrom, ['CnpjCpf;Nome Tratado', ...rows].join('\r\n'));
  const months = [monthsBefore(vault.month, 2), monthsBefore(vault.month, 1)] as const;
  const documents = vault.companies
    .slice(0, COMPANIES_WITH_FILES)
    .flatMap((company) => months.flatMap((month) => vault.upload(company, 2, month)));
  await Promise.all(
    documents.map(({ number, xml }) => writeFile(join(oldArchiveDir, `nota ${number}.xml`), xml)),
  );
  const settings = { ...connection.settings, companiesFrom, oldArchiveDir };
  const companies = vault.companies.slice(0, COMPANIES_CHECKED_FIRST).map(({ id }) => id);
  const earlierJobs = [{ importedUntil: months[0] }, { months: [vault.month], companies }];
  return { changes: { settings, accounts: null }, earlierJobs };
}
