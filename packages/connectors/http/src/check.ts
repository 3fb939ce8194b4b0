import { scalarText, valueAt, type Config } from '@catraca/connector-kit';
import { LIST_FIELDS, type Secrets, type Settings, type Stream } from './settings.js';
import { parentFieldsOf, streamsOf } from './streams.js';

type Complaints = Record<string, string | false>;

function checkAuth({ settings, secrets }: Config<Settings, Secrets>): Complaints {
  const { kind } = settings.auth;
  const required = (name: keyof Secrets, isNeeded: boolean): string | false =>
    isNeeded && !secrets[name] && `is required with the auth kind "${kind}"`;
  const onlyWith = (name: keyof Secrets, owner: string, isNeeded = false): Complaints => ({
    [`secrets.${name}`]:
      kind === owner
        ? required(name, isNeeded)
        : secrets[name] !== undefined && `goes only with the auth kind "${owner}"`,
  });
  return {
    'secrets.token': required('token', kind === 'header' || kind === 'query'),
    ...onlyWith('clientId', 'oauth', true),
    ...onlyWith('clientSecret', 'oauth', !secrets.refreshToken),
    ...onlyWith('refreshToken', 'oauth'),
    ...onlyWith('username', 'basic', true),
    ...onlyWith('password', 'basic'),
  };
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
  const [field] = parentFieldsOf({ ...stream, key: parent ? [] : stream.key });
  const isKnown = (wanted: string): boolean => earlier.some((it) => it.name === wanted);
  const unknown = /\{(?!account\}|parent\.)[A-Za-z_][\w.]*\}/.exec(stream.url)?.[0];
  return {
    name: isKnown(name) && 'is taken',
    parent: parent
      ? !isKnown(parent) && 'must be the name of a stream that comes before this one'
      : field !== undefined && `is required for {${field}}`,
    url: unknown
      ? `holds ${unknown}, which is neither {account} nor {parent.FIELD}`
      : parent !== undefined && !field && 'or body must hold a {parent.FIELD}',
    watermark:
      isInTheMiddle && Boolean(stream.watermark) && 'cannot go with both a parent and children',
    'watermark.template':
      dropsFilter(stream) &&
      `must also hold the fixed ${stream.watermark?.param}, which it replaces`,
    method: method === 'GET' && body !== undefined && 'must be POST to send a body',
    paramsIn: paramsIn === 'body' && !body && 'needs a body',
  };
}

/** With streams, a list's own settings go in each stream. */
function checkForm(settings: Settings): Complaints {
  if (!settings.streams) return { 'settings.url': !settings.url && 'is required' };
  const unset: Partial<Settings> = { items: '', key: 'id' };
  const misplaced = LIST_FIELDS.filter((it) => settings[it] !== unset[it]);
  return Object.fromEntries(
    misplaced.map((it) => [`settings.${it}`, 'goes in each stream when there are streams']),
  );
}

export function check(config: Config<Settings, Secrets>): Complaints {
  const { settings } = config;
  const ofStreams = streamsOf(settings).flatMap((stream, index, all) => {
    const place = settings.streams ? `settings.streams.${index}` : 'settings';
    return Object.entries(checkStream(stream, all)).flatMap(([field, message]) =>
      message ? [[`${place}.${field}`, message] as const] : [],
    );
  });
  return { ...checkForm(settings), ...Object.fromEntries(ofStreams), ...checkAuth(config) };
}
