import { header, isObject, nextInLinkHeader, scalarText, type Reply } from '@catraca/connector-kit';

const MAX_DEPTH = 6;

/** Matched against a field's name in lower case, with only its letters. */
const NAMES = {
  next: /^(odata)?next(page|records)?(link|url|uri|href|path|cursor|token|offset|marker|number|id|key)?$/,
  cursor: /^((end|after)?cursor|scrollid|bookmark|after|continuation(token)?|lastevaluatedkey)$/,
  more: /^(has(more|next)(pages?|items|results|records|data)?|more(results|records|items)?(available)?|istruncated)$/,
  last: /^(is)?last(page)?$|^done$/,
  total:
    /^(odata)?count$|^total(count|items|results|records|elements|entries|rows|size|hits)?$|^(numfound|nbhits)$/,
  pages: /^(totalpages|pagecount|lastpage|numpages|nbpages|pages)$/,
};

/** Something that a reply says of its paging, under a name that many APIs use. */
export interface Sign {
  /** A `cursor`, unlike a `next`, is often given on the last page too. */
  kind: 'next' | 'cursor' | 'more' | 'total' | 'pages';
  /** A path in the reply, or a header. */
  where: string;
  /** Whether there is a next page, or how many items or pages there are. */
  value: boolean | number;
}

export function wholeNumber(value: unknown): number | undefined {
  const text = scalarText(value);
  return text && /^\d+$/.test(text) ? Number(text) : undefined;
}

const pointsOn = (value: unknown): boolean =>
  isObject(value)
    ? Object.values(value).some((it) => scalarText(it))
    : value === true || !['', '0', '-1'].includes(scalarText(value) ?? '');

function signOf(field: string, value: unknown, where: string): Sign | undefined {
  const name = field.toLowerCase().replace(/[^a-z]/g, '');
  const isFlag = typeof value === 'boolean';
  if (NAMES.more.test(name) && isFlag) return { kind: 'more', where, value };
  if (NAMES.last.test(name) && isFlag) return { kind: 'more', where, value: !value };
  // Airtable's cursor is called "offset", and is never a number.
  const isCursor = name === 'offset' && typeof value === 'string' && /\D/.test(value);
  if (NAMES.next.test(name) || isCursor) return { kind: 'next', where, value: pointsOn(value) };
  if (NAMES.cursor.test(name)) return { kind: 'cursor', where, value: pointsOn(value) };
  // Elasticsearch gives its total as { value, relation }.
  const count = wholeNumber(isObject(value) && 'relation' in value ? value.value : value);
  const kind = (['total', 'pages'] as const).find((it) => NAMES[it].test(name));
  return kind && count !== undefined ? { kind, where, value: count } : undefined;
}

function signsWithin(node: unknown, path: string[], list: unknown): Sign[] {
  if (Array.isArray(node)) {
    const at = node.findIndex((it) => isObject(it) && (it.rel ?? it.relation) === 'next');
    return at < 0 ? [] : [{ kind: 'next', where: [...path, at].join('.'), value: true }];
  }
  if (!isObject(node) || path.length > MAX_DEPTH) return [];
  const fields = Object.entries(node).filter(([, value]) => value !== list);
  const holdsList = (it: unknown, depth: number): boolean =>
    it === list ||
    (isObject(it) && depth < MAX_DEPTH && Object.values(it).some((v) => holdsList(v, depth + 1)));
  return fields.flatMap(([name, value]) => {
    const inner = [...path, name];
    const sign = holdsList(value, 0) ? undefined : signOf(name, value, inner.join('.'));
    if (sign) return sign;
    // Other branches, such as a shop's own figures or another list, have totals that are not this one's.
    const isAboutList = holdsList(value, 0) || /pag|meta|link|cursor|^info$|^data$/i.test(name);
    return isAboutList ? signsWithin(value, inner, list) : [];
  });
}

/** What a reply says of its paging outside its `list`, whatever the settings look for. */
export function signsIn(reply: Reply, body: unknown, list: unknown): Sign[] {
  const inHeaders = Object.keys(reply.headers).flatMap((name) => {
    const field = /^x-(?:wp-|pagination-)?(.+)/.exec(name)?.[1];
    return (field && signOf(field, header(reply, name), `the ${name} header`)) || [];
  });
  const inLink: Sign[] = /\brel="?(next|prev|first|last)/.test(header(reply, 'link') ?? '')
    ? [{ kind: 'next', where: 'the Link header', value: nextInLinkHeader(reply) !== undefined }]
    : [];
  const inBody = body === list ? [] : signsWithin(body, [], list ?? Symbol('no list'));
  return [...inBody, ...inLink, ...inHeaders];
}
