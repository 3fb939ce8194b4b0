import { Checkbox, Group, NativeSelect } from '@mantine/core';
import { useEffect, type ReactNode } from 'react';
import { entryOf } from '../entry-of.js';
import { useLabel } from '../wording.js';
import { useLabelling } from './form.js';
import type { FieldProps, Schema } from './schema.js';

export function Switch(props: FieldProps<boolean>): ReactNode {
  const { schema, required, value, onChange } = props;
  // A box that was never ticked means no, which must be sent where the field has to be.
  useEffect(() => {
    if (required && value === undefined && schema.default === undefined) onChange(false);
  });
  return (
    <Checkbox
      {...useLabelling(props)}
      checked={value ?? schema.default === true}
      onChange={({ target }) => onChange(target.checked)}
    />
  );
}

/** The labels of a list's choices may be on the list or on its items. */
function useChoices(schema: Schema): { value: string; label: string }[] {
  const labelOf = useLabel();
  const { enum: values = [], 'x-options': options } = { ...schema.items, ...schema };
  return values.map(String).map((name) => ({
    value: name,
    label: labelOf({ name, label: entryOf(options, name) }),
  }));
}

export function OneOf(props: FieldProps<string | number>): ReactNode {
  const { schema, required, value, onChange } = props;
  const shown = value ?? (schema.default as string | undefined) ?? '';
  const choices = useChoices(schema);
  return (
    <NativeSelect
      {...useLabelling(props)}
      required={required}
      value={shown}
      onChange={({ target }) => onChange(schema.enum?.find((it) => String(it) === target.value))}
      data={schema.default === undefined ? [{ value: '', label: '–' }, ...choices] : choices}
    />
  );
}

export function SomeOf(props: FieldProps<string[]>): ReactNode {
  const { schema, value, onChange } = props;
  const choices = useChoices(schema);
  return (
    <Checkbox.Group
      {...useLabelling(props)}
      value={value ?? (schema.default as string[] | undefined) ?? []}
      // With no default to show, an empty choice stands for the connector's own.
      onChange={(chosen) => onChange(chosen.length > 0 || schema.default ? chosen : undefined)}
    >
      <Group mt={6}>
        {choices.map((it) => (
          <Checkbox key={it.value} {...it} />
        ))}
      </Group>
    </Checkbox.Group>
  );
}
