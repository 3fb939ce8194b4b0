import { randomUUID } from 'node:crypto';
import { marker, projectOf, upload, useBedrock } from '../bedrock/support.js';
import { oneItem, provider } from '../support/provider.js';

const FILES = { 'contract.txt': marker('kept') };
const NOT_THEIRS = { status: 403, body: { code: 'only_own_projects' } };
const QUESTION = { question: 'What does the marker say is owed?', waitSeconds: 55 };

export function projects({ api }) {
  const connect = useBedrock(api);
  let own, other, shop;
  beforeAll(async () => {
    [own, other] = (await Promise.all([connect(), connect()])).map((it) => it.connection);
    shop = await api.connect((await provider(oneItem)).connection());
  });
  const operatorOf = (...connections) => api.issue('operator', { connections });

  test("an operator's project belongs to the connection that reads it, and to none of their others", async () => {
    const [operator, ofShop] = await Promise.all([operatorOf(own, shop), operatorOf(shop)]);
    const project = await projectOf(operator, FILES);
    expect(await operator.all('/projects', 1)).toMatchObject([
      { name: project, connections: [own] },
    ]);
    expect(await ofShop.all('/projects')).toEqual([]);
    expect(await upload(ofShop, project, 'more.txt', 'More.')).toMatchObject(NOT_THEIRS);

    // There are two such connections, but only one of theirs.
    const ask = (more?) => operator.post(`/projects/${project}/ask`, { ...QUESTION, ...more });
    expect([200, 202]).toContain((await ask()).status);
    expect((await ask({ connection: other })).body.code).toBe('only_own_connections');
    expect(await operator.all('/jobs', 1)).toMatchObject([{ connection: own, project }]);
  });

  test('with two connections that read documents, or none, a new project must name its own', async () => {
    const [ofBoth, ofShop] = await Promise.all([operatorOf(own, other), operatorOf(shop)]);
    const path = `/projects/${randomUUID()}/documents/a.txt`;
    for (const operator of [ofBoth, ofShop]) {
      expect((await operator.send('PUT', path, 'Text.')).body.errors).toMatchObject([
        { field: 'connection' },
      ]);
    }
    expect((await ofShop.send('PUT', `${path}?connection=${own}`, 'Text.')).status).toBe(403);
    await ofBoth.ok('PUT', `${path}?connection=${other}`, 'Text.');
    expect(await (await operatorOf(own)).get(path)).toMatchObject(NOT_THEIRS);
    expect((await (await operatorOf(other)).get(path)).status).toBe(200);
  });

  test("no job or spelling reaches another's project, until an administrator's job shares it", async () => {
    const [operator, project] = await Promise.all([operatorOf(own), projectOf(api, FILES)]);
    const documents = (name = project) => operator.get(`/projects/${name}/documents`);
    const start = (caller, name) =>
      caller.post('/jobs', { connection: own, input: { project: name, request: 'List it' } });
    for (const name of [project, ` ${project} `, 'not made yet']) {
      expect(await start(operator, name)).toMatchObject(NOT_THEIRS);
    }
    expect(await documents(`%20${project}`)).toMatchObject(NOT_THEIRS);

    await api.jobEnds((await start(api, project)).body.id);
    expect((await documents()).body.items).toMatchObject([{ name: 'contract.txt' }]);
    await api.ok('DELETE', `/projects/${project}/connections/${own}`);
    expect(await documents()).toMatchObject(NOT_THEIRS);
  });

  test('a new project does not inherit the operators of a deleted one with its name', async () => {
    const operator = await operatorOf(own);
    const project = await projectOf(operator, FILES);
    await operator.ok('DELETE', `/projects/${project}`);
    await upload(api, project, 'new.txt', 'Text.');
    expect(await operator.get(`/projects/${project}/documents`)).toMatchObject(NOT_THEIRS);
  });
}
