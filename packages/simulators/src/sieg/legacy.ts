import type { FastifyInstance } from 'fastify';
import { API_KEY, type Route, type SiegGate } from './gate.js';
import { base64, workbookOf } from './payloads.js';
import { Refusal, typeOf, type Body, type SiegVault } from './vault.js';

const REPORT_CODES = { NFe: 2, CTe: 4 };

/** The one reply that is plain text and not JSON. */
const NO_EVENTS = 'Eventos não encontrados!';

export function serveLegacy(app: FastifyInstance, vault: SiegVault, gate: SiegGate): void {
  const { options } = vault;
  app.setErrorHandler(({ status = 400, message }: Refusal, _request, reply) =>
    reply.status(status).send(status >= 500 ? { Status: [message] } : [message]),
  );

  function post(path: string, route: Route, answer: (body: Body, query: Body) => unknown): void {
    app.post<{ Body: Body; Querystring: Body }>(path, async ({ query, body }, reply) => {
      if (!query.api_key) throw new Refusal(401, 'Api Key Não Informada');
      if (query.api_key !== API_KEY || !options.keyWorksOnLegacy) {
        const text = 'Não Autenticado: Erro ao obter dados de usuário';
        throw new Refusal(options.wrongKeyStatus, text);
      }
      await gate.admit('legacy', route, reply);
      const content = await answer(body, query);
      if (content === NO_EVENTS) return content;
      reply.type('application/json');
      return JSON.stringify(content);
    });
  }

  post('/BaixarXmls', 'page', (body) => {
    const xmls = vault.page(typeOf(body.XmlType), body, body.Downloadevent === true).map(base64);
    return { string: JSON.stringify(xmls), array: xmls, object: { xmls } }[options.legacyPageShape];
  });
  post('/ContarXmls', 'count', (body) =>
    options.legacyCountShape === 'total'
      ? { Total: vault.count(typeOf(body.XmlType), body) }
      : vault.countsByType(body),
  );
  post('/BaixarXml', 'document', (key, query) => vault.xmlText(typeOf(query.xmlType), key));
  post('/BaixarEventos', 'events', (body) => {
    const xmls = vault.eventPage(body);
    return xmls.length > 0 ? xmls.map(base64) : NO_EVENTS;
  });
  post('/api/relatorio/xml', 'report', async (body) => {
    const type = typeOf(body.XmlType);
    if (body.TypeXmlDownloadReport !== REPORT_CODES[type])
      throw new Refusal(400, 'Relatório inválido');
    const documents = vault.reported(type, String(body.Cnpj), body.Year, body.Month);
    if (documents.length === 0) return 'Nenhum arquivo xml encontrado';
    return base64(await workbookOf(type, documents));
  });
}
