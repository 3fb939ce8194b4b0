import { message, scalarText, valueAt, type Config, type Message } from '@catraca/connector-kit';
import { LIST_FIELDS, type Secrets, type Settings, type Stream } from './settings.js';
import { parentFieldsOf, streamsOf } from './streams.js';

type Complaints = Record<string, Message | false>;

const AUTH_KIND_OF = {
  clientId: 'oauth',
  clientSecret: 'oauth',
  refreshToken: 'oauth',
  username: 'basic',
  password: 'basic',
};

function checkAuth({ settings: { auth }, secrets }: Config<Settings, Secrets>): Complaints {
  const { kind } = auth;
  const needed: Record<typeof kind, (keyof Secrets)[]> = {
    bearer: [],
    header: ['token'],
    query: ['token'],
    basic: ['username'],
    oauth: secrets.refreshToken ? ['clientId'] : ['clientId', 'clientSecret'],
  };
  const complaints: Complaints = {};
  for (const name of needed[kind].filter((it) => !secrets[it])) {
    const text = `is required with the auth kind "${kind}"`;
    complaints[`secrets.${name}`] = message('required_with_auth', text, { kind });
  }
  for (const [name, owner] of Object.entries(AUTH_KIND_OF)) {
    if (owner === kind || secrets[name as keyof Secrets] === undefined) continue;
    const text = `goes only with the auth kind "${owner}"`;
    complaints[`secrets.${name}`] = message('only_with_auth', text, { kind: owner });
  }
  return complaints;
}

/** The template takes its parameter's place, so later runs would lose a filter that it lacks. */
function dropsFilter({ url, body, watermark }: Stream): boolean {
  if (!watermark?.template) return false;
  const { param, template } = watermark;
  const inBody = valueAt(body, param) ?? valueAt(body, `variables.${param}`);
  const fixed = scalarText(inBody) ?? URL.parse(url)?.searchParams.get(param);
  if (!fixed || template.includes(fixed)) return false;
  // A first value in the template's own shape, such as "Modified ge 2020-01-01", is meant to be replaced.
  const [before = '', after = ''] = template.split('{watermark}');
  const middle = fixed.slice(before.length, fixed.length - after.length);
  return !(fixed.startsWith(before) && fixed.endsWith(after) && /^[\dTZ :.+/-]+$/.test(middle));
}

function checkStream(stream: Stream, all: Stream[]): Complaints {
  const { name, parent, method, body, paramsIn } = stream;
  const earlier = all.slice(0, all.indexOf(stream));
  const isInTheMiddle = parent !== undefined && all.some((it) => it.parent === name);
  const [path] = parentFieldsOf({ ...stream, key: parent ? [] : stream.key });
  const isKnown = (wanted: string): boolean => earlier.some((it) => it.name === wanted);
  const unknown = /\{(?!account\}|parent\.)[A-Za-z_][\w.]*\}/.exec(stream.url)?.[0];
  const param = stream.watermark?.param;
  const complaints: Complaints = {};
  if (isKnown(name)) complaints.name = message('stream_name_taken', 'is taken');
  if (parent && !isKnown(parent)) {
    const text = 'must be the name of a stream that comes before this one';
    complaints.parent = message('unknown_parent', text);
  } else if (!parent && path) {
    complaints.parent = message('parent_required', `is required for {${path}}`, { path });
  }
  if (unknown) {
    const text = `holds ${unknown}, which is neither {account} nor {parent.FIELD}`;
    complaints.url = message('unknown_placeholder', text, { unknown });
  } else if (parent && !path) {
    complaints.url = message('parent_unused', 'or body must hold a {parent.FIELD}');
  }
  if (isInTheMiddle && stream.watermark) {
    complaints.watermark = message('watermark_midway', 'cannot go with both a parent and children');
  }
  if (dropsFilter(stream)) {
    const text = `must also hold the fixed ${param}, which it replaces`;
    complaints['watermark.template'] = message('template_drops_filter', text, { param });
  }
  if (method === 'GET' && body)
    complaints.method = message('body_needs_post', 'must be POST to send a body');
  if (paramsIn === 'body' && !body) complaints.paramsIn = message('needs_body', 'needs a body');
  return complaints;
}

export function check(config: Config<Settings, Secrets>): Complaints {
  const { settings } = config;
  const { streams, url } = settings;
  const complaints: Complaints = {
    'settings.url': !streams && !url && message('required', 'is required'),
  };
  const defaults: Partial<Settings> = { items: '', key: 'id' };
  for (const name of LIST_FIELDS.filter((it) => streams && settings[it] !== defaults[it])) {
    const text = 'goes in each stream when there are streams';
    complaints[`settings.${name}`] = message('goes_in_each_stream', text);
  }
  streamsOf(settings).forEach((stream, index, all) => {
    const owner = streams ? `settings.streams.${index}` : 'settings';
    for (const [name, said] of Object.entries(checkStream(stream, all)))
      complaints[`${owner}.${name}`] = said;
  });
  return { ...complaints, ...checkAuth(config) };
}
