import { randomUUID } from 'node:crypto';
import { startBedrock } from '@catraca/simulators';
import { PDFDocument } from 'pdf-lib';

const ROOMY = { callsPerSecond: 200, tokensPerWindow: 5_000_000, windowMs: 1000, latencyMs: 0 };

export const documentPath = (project, name) =>
  `/projects/${encodeURIComponent(project)}/documents/${encodeURIComponent(name)}`;

export function upload(api, project, name, file) {
  const headers = { 'content-type': 'application/octet-stream' };
  return api.send('PUT', documentPath(project, name), file, headers);
}

/** Makes a project of `{ name: file }`, and returns its name. */
export async function projectOf(api, files) {
  const project = randomUUID();
  for (const [name, file] of Object.entries(files)) {
    expect((await upload(api, project, name, file)).status).toBe(201);
  }
  return project;
}

/** A page with no text stands for a scanned one. */
export async function pdfOf(pages) {
  const pdf = await PDFDocument.create();
  for (const text of pages) {
    const page = pdf.addPage();
    if (text) page.drawText(text, { x: 40, y: 700, size: 10 });
    else page.drawRectangle({ x: 40, y: 40, width: 500, height: 700 });
  }
  return pdf.save();
}

/** A paragraph that the simulated model finds nothing in. */
export const filler = (sentences) => 'As partes já não têm nada a acrescentar. '.repeat(sentences);

export const marker = (id) => `Marker ${id} says that R$ 1.250,00 is owed.`;

/** `count` markers, a passage or so apart. */
export function markedText(id, count, sentencesBetween = 40) {
  const markers = Array.from({ length: count }, (_, n) => marker(`${id}-${n}`));
  return { markers, text: markers.map((it) => `${filler(sentencesBetween)}${it}\n`).join('') };
}

export const quotesOf = (report) => report.amounts.map(({ citation }) => citation.quote);

/** Gives the enclosing suite a way to start a simulator with a connection to it. */
export function useBedrock(api) {
  const started = [];
  afterAll(() => Promise.all(started.map((it) => it.close())));

  return async ({ simulator = {}, settings = {}, ...fields } = {}) => {
    const bedrock = await startBedrock({ ...ROOMY, ...simulator });
    started.push(bedrock);
    const connection = await api.connect({
      ...bedrock.connection,
      settings: { ...bedrock.connection.settings, ...settings },
      retry: { baseMs: 10, maxMs: 50 },
      ...fields,
    });
    const start = (project, input = {}) =>
      api.startJob(connection, { project, request: 'List what is owed', ...input });
    const finish = async (job) => ({
      job,
      status: await api.jobEnds(job),
      report: await api.read(`/jobs/${job}/report`),
    });
    return {
      ...bedrock,
      connection,
      start,
      finish,
      analyse: async (project, input?) => finish(await start(project, input)),
      ask: (project, question, more = {}) =>
        api.post(`/projects/${project}/ask`, { question, connection, waitSeconds: 55, ...more }),
      async edit(changes) {
        const { version, settings } = await api.read(`/connections/${connection}`);
        const body = { ...changes, settings: { ...settings, ...changes.settings } };
        expect((await api.patch(`/connections/${connection}`, version, body)).status).toBe(200);
      },
    };
  };
}

/** Keeps each call at the simulator until the test lets it go. */
export function holdCalls(runtime) {
  const held = [];
  runtime.onCall = (call) => new Promise((release) => held.push({ call, release }));
  return {
    held,
    releaseAll() {
      runtime.onCall = undefined;
      for (const { release } of held) release();
    },
  };
}

export function tokensCharged({ calls }) {
  const sum = (field) => calls.reduce((total, { usage }) => total + (usage?.[field] ?? 0), 0);
  return { input: sum('inputTokens'), output: sum('outputTokens') };
}
