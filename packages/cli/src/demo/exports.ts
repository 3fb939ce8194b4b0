import { moveDue, startSiscomex, type Simulation } from '@catraca/simulators';

/** A portal where every third DU-E has something that an exporter must see to. */
export async function startPortal(): Promise<Simulation> {
  const portal = await startSiscomex({ dues: 54, invoicesPerDue: 2, invoicesWithoutDue: 6 });
  const troubles = [
    { status: 'CANCELADA_PELO_EXPORTADOR' },
    { status: 'EM_ANALISE_FISCAL', requirements: ['Ativa'] },
    { acts: { suspensao: ['NAO_VINCULADO'], isencao: [] } },
    { status: 'SELECIONADA_PARA_FISCALIZACAO', isBlocked: true },
    { status: 'DESEMBARACADA' },
  ];
  for (const [at, due] of portal.dues.entries()) {
    const trouble = at % 3 === 0 && troubles[at % troubles.length];
    if (trouble) moveDue(due, trouble);
  }
  return portal;
}
