import type { Client } from '../client.js';

export const PROJECT = 'contratos';

const SERVICES = ['limpeza', 'vigilância', 'internet', 'elevadores', 'jardinagem', 'impressão'];
const BUILDINGS = ['Bloco A', 'Ciências', 'Biblioteca', 'Reitoria'];

/** Made-up documents for the `bedrock` connector to analyse. */
export async function uploadContracts(client: Client): Promise<void> {
  const subjects = SERVICES.flatMap((service) => BUILDINGS.map((it) => `${service} - ${it}`));
  for (const [n, subject] of subjects.entries()) {
    const text = [
      `Contrato de ${subject}, assinado em ${10 + (n % 18)}/0${1 + (n % 9)}/2025.`,
      `O valor mensal é de R$ ${3 + (n % 7)}.${100 + 35 * n},00.`,
      `A rescisão deve ser comunicada no prazo de ${30 * (1 + (n % 3))} dias.`,
    ].join('\n\n');
    const path = { project: PROJECT, name: `${subject}.txt` };
    await client.put('/projects/{project}/documents/{name}', { path, body: new Blob([text]) });
  }
}
