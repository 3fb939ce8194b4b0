import { randomUUID } from 'node:crypto';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { API_KEY, CLIENT, type Route, type SiegGate } from './gate.js';
import { base64, workbookOf, zipOf } from './payloads.js';
import { nonEmpty, Refusal, typeOf, type Body, type SiegVault } from './vault.js';

type Answer = (body: Body, reply: FastifyReply) => unknown;

const envelope = (Data: unknown): object => ({
  IsSuccess: true,
  ErrorMessage: null,
  StatusCode: 200,
  Data,
});

async function zipReply(xmls: Buffer[], shape: string, reply: FastifyReply): Promise<unknown> {
  const zip = await zipOf(xmls);
  if (shape !== 'zip') return envelope(base64(zip));
  reply.type('application/zip');
  return zip;
}

export function serveV1(app: FastifyInstance, vault: SiegVault, gate: SiegGate): void {
  const { options } = vault;
  const linked = new Map<string, Buffer>();
  app.setErrorHandler(({ status = 400, message }: Refusal, _request, reply) =>
    reply
      .status(status)
      .send({ IsSuccess: false, ErrorMessage: message, StatusCode: status, Data: null }),
  );

  app.post('/api/v1/create-jwt', async ({ headers }, reply) => {
    const isClient =
      headers['x-client-id'] === CLIENT.clientId && headers['x-secret-key'] === CLIENT.secretKey;
    const isDirect = headers['x-access-mode'] === 'direct' && headers['x-api-key'] === API_KEY;
    if (!isClient && !(isDirect && options.directAccess))
      throw new Refusal(401, 'Credenciais inválidas');
    await gate.admit('v1', 'login', reply);
    const token = randomUUID();
    gate.tokens.add(token);
    reply.type('application/json');
    return JSON.stringify(options.tokenShape === 'string' ? token : { Token: token });
  });

  function post(path: string, route: Route, answer: Answer): void {
    app.post<{ Body: Body }>(`/api/v1/${path}`, async ({ headers, body }, reply) => {
      const token = headers.authorization?.replace(/^Bearer /, '') ?? '';
      if (headers['x-api-key'] !== API_KEY || !gate.tokens.has(token)) {
        throw new Refusal(401, 'Credenciais inválidas');
      }
      await gate.admit('v1', route, reply);
      return answer(body, reply);
    });
  }

  post('baixar-xmls', 'page', (body, reply) => {
    const xmls = vault.page(typeOf(body.TipoXml), body, body.BaixarEventos === true);
    return zipReply(xmls, options.pageShape, reply);
  });
  post('contar-xmls', 'count', (body) => envelope(vault.countsByType(body)));
  post('baixar-xml', 'document', (body) => ({
    ...envelope(null),
    [options.documentField]: vault.xmlText(typeOf(body.TipoXml), body.ChaveXml),
  }));
  post('baixar-eventos', 'events', (body, reply) => {
    const xmls = nonEmpty(vault.eventPage(body));
    if (options.eventShape === 'list') return { Eventos: xmls.map(base64) };
    return zipReply(xmls, options.eventShape, reply);
  });
  post('relatorios-pre-configurados', 'report', async (body) => {
    if (options.reportShape === 'absent') throw new Refusal(403, 'Funcionalidade não habilitada');
    const type = typeOf(body.TipoXml);
    const documents = nonEmpty(vault.reported(type, String(body.Cnpj), body.Ano, body.Mes));
    const workbook = await workbookOf(type, documents);
    if (options.reportShape === 'base64') return envelope(base64(workbook));
    const id = randomUUID();
    linked.set(id, workbook);
    return envelope({ UrlDownload: `${app.listeningOrigin}/relatorios/${id}` });
  });
  app.get<{ Params: { id: string } }>('/relatorios/:id', ({ params }) => {
    const workbook = linked.get(params.id);
    if (!workbook) throw new Refusal(404, 'Link expirado');
    linked.delete(params.id);
    return workbook;
  });
}
