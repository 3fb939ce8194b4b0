import { Checkbox, Group, NativeSelect } from '@mantine/core';
import type { ReactNode } from 'react';
import { useFieldWording, useWording } from '../wording.js';
import { useLabelling } from './form.js';
import type { FieldProps } from './schema.js';

export function Switch(props: FieldProps<boolean>): ReactNode {
  const { schema, value, onChange } = props;
  return (
    <Checkbox
      {...useLabelling(props)}
      checked={value ?? schema.default === true}
      onChange={({ target }) => onChange(target.checked)}
    />
  );
}

export function OneOf(props: FieldProps<string>): ReactNode {
  const { schema, path, required, value, onChange } = props;
  const labelOf = useFieldWording('choices');
  const shown = value ?? (schema.default as string | undefined) ?? '';
  const choices = (schema.enum ?? []).map((it) => ({
    value: it,
    label: labelOf(`${path}.${it}`) ?? it,
  }));
  return (
    <NativeSelect
      {...useLabelling(props)}
      required={required}
      value={shown}
      onChange={({ target }) => onChange(target.value || undefined)}
      data={schema.default === undefined ? [{ value: '', label: '–' }, ...choices] : choices}
    />
  );
}

export function SomeOf(props: FieldProps<string[]>): ReactNode {
  const { schema, value, onChange } = props;
  const labelOf = useWording('choices');
  return (
    <Checkbox.Group
      {...useLabelling(props)}
      value={value ?? (schema.default as string[] | undefined) ?? []}
      // With no default to show, an empty choice stands for the connector's own.
      onChange={(chosen) => onChange(chosen.length > 0 || schema.default ? chosen : undefined)}
    >
      <Group mt={6}>
        {schema.items?.enum?.map((it) => (
          <Checkbox key={it} value={it} label={labelOf(it) ?? it} />
        ))}
      </Group>
    </Checkbox.Group>
  );
}
