import type { NewSignInLink } from '@catraca/api-client';
import { signInLink, type Client } from '../client.js';
import { createCampus, type Campus } from './campus.js';
import { addIncidents, uploadHistory } from './history.js';
import { workAtTheOffice } from './office.js';
import { runOutsideProgram } from './outside-program.js';
import { addPeople } from './people.js';
import { askAboutContracts, startProviders, syncFrom, uploadContracts } from './providers.js';
import { excuseAbsences, teacherLink } from './teacher.js';
import { addTerm } from './term.js';
import { Traffic } from './traffic.js';

const LINK_SECONDS = 86_400;

async function printLinks(client: Client, { rooms, matriculas }: Campus): Promise<void> {
  const link = async (request: NewSignInLink): Promise<string> =>
    (await signInLink(client, { ...request, validForSeconds: LINK_SECONDS })).url;
  const { items } = await client.get('/students', { query: { matricula: matriculas[0] } });
  console.log(`
Open the console:  ${await link({ role: 'admin', name: 'Demo' })}

Each link works once. In a private window, or another browser:
  a door's kiosk:    ${await link({ role: 'kiosk', roomId: rooms[1]?.id })}
  with no keypad:    ${await link({ role: 'kiosk', roomId: rooms[1]?.id, methods: ['CARD', 'QR_CODE'] })}
  a student's phone: ${await link({ role: 'student', studentId: items[0]?.id })}
  a library clerk:   ${await link({ role: 'staff', name: 'Biblioteca', buildings: ['Biblioteca'] })}
  an accountant:     ${await link({ role: 'operator', name: 'Contabilidade', connections: ['supplier-invoices', 'canteen-sales'] })}
  an exporter:       ${await link({ role: 'operator', name: 'Exportação', connections: ['export-declarations'] })}
  a lawyer:          ${await link({ role: 'operator', name: 'Jurídico', connections: ['contract-review'] })}
Matrículas go from ${matriculas[0]} to ${matriculas.at(-1)}. Ctrl+C stops the demo and deletes its data.
`);
}

/** Everything goes through the public API, and every provider is a simulator. */
export async function runDemo(
  client: Client,
  dataDir: string,
  stopping: AbortSignal,
): Promise<void> {
  const campus = await createCampus(client);
  const matriculas = await addIncidents(client, campus);
  const traffic = new Traffic(client, { ...campus, matriculas }, await addTerm(client, campus));
  await traffic.fillRooms();
  await printLinks(client, campus);
  console.log(await addPeople(client));
  console.log(`A teacher's phone, with a password that you choose: ${await teacherLink(client)}`);

  async function runJobs(): Promise<void> {
    await uploadContracts(client);
    const providers = await startProviders(campus.students, dataDir);
    await Promise.all(providers.map((provider) => syncFrom(client, provider, stopping)));
    await askAboutContracts(client);
    await runOutsideProgram(client, stopping);
  }
  async function fillReports(): Promise<void> {
    console.log('Uploading a month of history. The reports fill in as it arrives.');
    console.log(`The history is in: ${await uploadHistory(client, campus, stopping)} visits.`);
    await excuseAbsences(client);
  }
  await Promise.all([
    traffic.run(stopping),
    workAtTheOffice(client, campus),
    runJobs(),
    fillReports(),
  ]);
}
