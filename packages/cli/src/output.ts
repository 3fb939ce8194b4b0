import { getBorderCharacters, table } from 'table';

/** Text from providers and users must not be able to drive the terminal. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, ' ');
}

/** Such as "3 created, 1 updated". */
export function countsText(counts: Record<string, number | undefined>): string {
  const given = Object.entries(counts).filter(([, count]) => count !== undefined);
  return given.map(([name, count]) => `${count} ${name}`).join(', ');
}

export function printJson(value: unknown): void {
  console.log(JSON.stringify(value, null, 2));
}

export function printTable(rows: Record<string, string | number | null | undefined>[]): void {
  if (!rows[0]) return console.log('None.');
  const cells = rows.map((row) => Object.values(row).map((cell) => printable(String(cell ?? ''))));
  const layout = {
    border: getBorderCharacters('void'),
    columnDefault: { paddingLeft: 0, paddingRight: 2 },
    drawHorizontalLine: () => false,
  };
  process.stdout.write(
    table([Object.keys(rows[0]).map((it) => it.toUpperCase()), ...cells], layout),
  );
}
