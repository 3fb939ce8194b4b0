import type { FastifyInstance } from 'fastify';
import { API_KEY, type Route, type SiegGate } from './gate.js';
import type { SiegOptions } from './options.js';
import { base64, NO_XML, workbookOf } from './payloads.js';
import { Refusal, typeOf, type Body, type SiegVault } from './vault.js';

const REPORT_CODES = { NFe: 2, CTe: 4 };

/** A reply that is not JSON at all. */
class PlainText {
  constructor(readonly text: string) {}
}

export function serveLegacy(
  app: FastifyInstance,
  vault: SiegVault,
  gate: SiegGate,
  options: SiegOptions,
): void {
  app.setErrorHandler(({ status = 400, message }: Refusal, _request, reply) =>
    reply.status(status).send(status >= 500 ? { Status: [message] } : [message]),
  );

  function post(path: string, route: Route, answer: (body: Body, query: Body) => unknown): void {
    app.post<{ Body: Body; Querystring: Body }>(path, async ({ query, body }, reply) => {
      if (!query.api_key) throw new Refusal(401, 'Api Key Não Informada');
      if (query.api_key !== API_KEY || !options.keyWorksOnLegacy) {
        throw new Refusal(
          options.wrongKeyStatus,
          'Não Autenticado: Erro ao obter dados de usuário',
        );
      }
      await gate.admit('legacy', route, reply);
      const content = await answer(body, query);
      if (content instanceof PlainText) return content.text;
      reply.type('application/json');
      return JSON.stringify(content);
    });
  }

  post('/BaixarXmls', 'page', (body) => {
    const xmls = vault.page(typeOf(body.XmlType), body, body.Downloadevent === true).map(base64);
    if (xmls.length === 0) throw new Refusal(404, NO_XML);
    return { string: JSON.stringify(xmls), array: xmls, object: { xmls } }[options.legacyPageShape];
  });
  post('/ContarXmls', 'count', (body) =>
    options.legacyCountShape === 'total'
      ? { Total: vault.count(typeOf(body.XmlType), body) }
      : { NFe: vault.count('NFe', body), NFCe: 0, CTe: vault.count('CTe', body), CFe: 0, NFSe: 0 },
  );
  post('/BaixarXml', 'document', (key, query) => {
    const document = vault.document(typeOf(query.xmlType), key);
    if (!document) throw new Refusal(404, NO_XML);
    return document.text;
  });
  post('/BaixarEventos', 'events', (body) => {
    const xmls = vault.eventPage(body);
    return xmls.length > 0 ? xmls.map(base64) : new PlainText('Eventos não encontrados!');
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
