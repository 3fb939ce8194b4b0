import { TextInput } from '@mantine/core';
import { useDeferredValue, useId, useState, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useGet } from '../api/queries.js';

/** A campus has too many classes for a list, so this suggests some as one types. */
export function ClassField({
  code,
  choose,
}: {
  code: string;
  choose: (code: string) => void;
}): ReactNode {
  const t = useTranslations('timetable');
  const fields = useTranslations('timetableFields');
  const listId = useId();
  const [typed, setTyped] = useState<string>();
  const q = useDeferredValue(typed ?? '');
  const { data } = useGet('/classes', {
    query: { q, limit: 20 },
    placeholderData: (earlier) => earlier,
  });
  const found = data?.items ?? [];
  function finish(): void {
    const [only, other] = found;
    if (typed && typed !== code) choose(only && !other ? only.code : typed.trim());
    setTyped(undefined);
  }
  return (
    <>
      <TextInput
        type="search"
        label={fields('class')}
        placeholder={t('anyClass')}
        list={listId}
        maxLength={100}
        value={typed ?? code}
        onBlur={finish}
        onKeyDown={({ key }) => key === 'Enter' && finish()}
        onChange={({ target: { value } }) => {
          setTyped(value);
          if (!value || found.some((it) => it.code === value)) choose(value);
        }}
      />
      <datalist id={listId}>
        {found.map((it) => (
          <option key={it.id} value={it.code}>
            {it.name}
          </option>
        ))}
      </datalist>
    </>
  );
}
