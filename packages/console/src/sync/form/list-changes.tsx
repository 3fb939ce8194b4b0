import type { AccountComparison } from '@catraca/api-client';
import type { AlertProps } from '@mantine/core';
import { differenceBy } from 'es-toolkit';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { ListAlert } from '../../ui/states.js';

const MOST_NAMED = 20;

type Some = AccountComparison['added'];
type Entry = Some['first'][number];

export const entryText = ({ id, name }: Entry): string => (name ? `${name} (${id})` : id);

/** Names some entries of a list, and counts the rest. */
export function Entries({ some, ...alert }: AlertProps & { some: Some }): ReactNode {
  const t = useTranslations('sync');
  const named = some.first.slice(0, MOST_NAMED).map(entryText);
  const count = some.count - named.length;
  return <ListAlert {...alert} items={count > 0 ? [...named, t('andMore', { count })] : named} />;
}

const entriesOf = (items: unknown[]): Entry[] =>
  items.map((it) => (typeof it === 'object' ? (it as Entry) : { id: String(it as string) }));

function without(items: unknown[], others: unknown[]): Some {
  const first = differenceBy(entriesOf(items), entriesOf(others), ({ id }) => id);
  return { count: first.length, first };
}

/** Who comes and goes when one list takes the place of another. */
export function ListChanges({ before, after }: Record<'before' | 'after', unknown[]>): ReactNode {
  const t = useTranslations('sync');
  const [added, removed] = [without(after, before), without(before, after)];
  return (
    <>
      <Entries color="teal" title={t('comeIn', { count: added.count })} some={added} />
      <Entries color="yellow" title={t('goOut', { count: removed.count })} some={removed} />
    </>
  );
}
