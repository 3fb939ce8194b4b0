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
/** Other branches, such as a shop's own figures or another list, have totals that are not this list's. */
const PAGING_BRANCH = /pag|meta|link|cursor|^info$|^data$/i;

/** A field or header that tells of a reply's paging, under a name that many APIs use. */
export interface PagingField {
  /** A `cursor`, unlike a `next`, is often given on the last page too. */
  kind: 'next' | 'cursor' | 'more' | 'total' | 'pages';
  /** A path in the reply, or a header. */
  where: string;
  header?: string;
  /** Whether there is a next page, or how many items or pages there are. */
  value: boolean | number;
}

export function wholeNumber(value: unknown): number | undefined {
  const text = scalarText(value);
  return text && /^\d+$/.test(text) ? Number(text) : undefined;
}

const pointsToAPage = (value: unknown): boolean =>
  isObject(value)
    ? Object.values(value).some((it) => scalarText(it))
    : value === true || !['', '0', '-1'].includes(scalarText(value) ?? '');

function recognise(field: string, value: unknown, where: string): PagingField | undefined {
  const name = field.toLowerCase().replace(/[^a-z]/g, '');
  const isFlag = typeof value === 'boolean';
  if (NAMES.more.test(name) && isFlag) return { kind: 'more', where, value };
  if (NAMES.last.test(name) && isFlag) return { kind: 'more', where, value: !value };
  // Airtable's cursor is called "offset", and is never a number.
  const isCursor = name === 'offset' && typeof value === 'string' && /\D/.test(value);
  if (NAMES.next.test(name) || isCursor)
    return { kind: 'next', where, value: pointsToAPage(value) };
  if (NAMES.cursor.test(name)) return { kind: 'cursor', where, value: pointsToAPage(value) };
  // Elasticsearch gives its total as { value, relation }.
  const count = wholeNumber(isObject(value) && 'relation' in value ? value.value : value);
  const kind = (['total', 'pages'] as const).find((it) => NAMES[it].test(name));
  return kind && count !== undefined ? { kind, where, value: count } : undefined;
}

const holds = (node: unknown, list: unknown, depth = 0): boolean =>
  node === list ||
  (isObject(node) &&
    depth < MAX_DEPTH &&
    Object.values(node).some((it) => holds(it, list, depth + 1)));

function addFieldsOf(node: unknown, path: string[], list: unknown, found: PagingField[]): void {
  if (Array.isArray(node)) {
    const at = node.findIndex((it) => isObject(it) && (it.rel ?? it.relation) === 'next');
    if (at >= 0) found.push({ kind: 'next', where: [...path, at].join('.'), value: true });
  }
  if (!isObject(node) || path.length > MAX_DEPTH) return;
  for (const [name, value] of Object.entries(node)) {
    if (value === list) continue;
    const inner = [...path, name];
    const holdsList = holds(value, list);
    const field = holdsList ? undefined : recognise(name, value, inner.join('.'));
    if (field) found.push(field);
    else if (holdsList || PAGING_BRANCH.test(name)) addFieldsOf(value, inner, list, found);
  }
}

/** What a reply says of its paging outside its `list`, whatever the settings look for. */
export function pagingFieldsIn(reply: Reply, body: unknown, list: unknown): PagingField[] {
  const found: PagingField[] = [];
  if (body !== list) addFieldsOf(body, [], list ?? Symbol('no list'), found);
  if (/\brel="?(next|prev|first|last)/.test(header(reply, 'link') ?? '')) {
    const value = nextInLinkHeader(reply) !== undefined;
    found.push({ kind: 'next', where: 'the Link header', header: 'Link', value });
  }
  for (const name of Object.keys(reply.headers)) {
    const bare = /^x-(?:wp-|pagination-)?(.+)/.exec(name)?.[1];
    const field = bare && recognise(bare, header(reply, name), `the ${name} header`);
    if (field) found.push({ header: name, ...field });
  }
  return found;
}
