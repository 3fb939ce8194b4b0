import { Button, Fieldset, Group, Stack, Text } from '@mantine/core';
import { intersection, isEqual, omit, pick, union } from 'es-toolkit';
import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useWords } from '../wording.js';
import { OneOf, SomeOf, Switch } from './choice-fields.js';
import classes from './form.module.css';
import { useLabelling } from './form.js';
import {
  discriminatorOf,
  inUse,
  namesIn,
  partOf,
  replacementIn,
  withValue,
  type FieldProps,
  type Values,
} from './schema.js';
import { TextField } from './text-field.js';

interface FieldsProps extends FieldProps<Values> {
  /** Unless the schema says which to show, optional fields past this many are folded away. */
  shown?: number;
}

function AddButton(props: {
  disabled?: boolean;
  onClick: () => void;
  children: ReactNode;
}): ReactNode {
  return <Button size="xs" variant="default" leftSection={<Plus size={14} />} {...props} />;
}

/** Offers to move some of an object's fields into the first item of the list that replaces them. */
function Replacement({ schema, value = {}, onChange }: FieldProps<Values>): ReactNode {
  const inWords = useWords();
  const { list, moved = [] } = replacementIn(schema) ?? {};
  if (!list || value[list]) return null;
  const { label, hint, first } = partOf(schema, list)['x-replaces'] ?? {};
  const replaced = { ...omit(value, moved), [list]: [{ ...first, ...pick(value, moved) }] };
  return (
    <Group gap="xs">
      <AddButton onClick={() => onChange(replaced)}>{inWords(label)}</AddButton>
      <Text size="xs" c="dimmed">
        {inWords(hint)}
      </Text>
    </Group>
  );
}

function Properties(props: FieldsProps): ReactNode {
  const { path, value, onChange, required = true } = props;
  const t = useTranslations('sync');
  const schema = inUse(props.schema, value);
  const first = schema['x-shown'] && intersection(schema['x-shown'], namesIn(schema));
  const shown = first?.length ?? props.shown ?? Infinity;
  const isNeeded = (name: string): boolean => schema.required?.includes(name) ?? false;
  function change(name: string, to: unknown): void {
    const changed = withValue(value, name, to);
    // Unticked boxes alone do not keep an optional object that was emptied.
    const isBlank = Object.entries(changed ?? {}).every(
      ([key, it]) => it === false && isNeeded(key),
    );
    onChange(!required && to === undefined && isBlank ? undefined : changed);
  }
  const fields = union(first ?? [], namesIn(schema))
    .map((name) => [name, partOf(schema, name)] as const)
    .filter(([, field]) => field.const === undefined)
    .map(([name, field], index) => ({
      isFolded: index >= shown && !isNeeded(name),
      isSet: !isEqual(value?.[name] ?? field.default, field.default),
      element: (
        <SchemaField
          key={name}
          schema={field}
          path={path ? `${path}.${name}` : name}
          // An optional object needs nothing until it is begun.
          required={isNeeded(name) && (required || value !== undefined)}
          value={value?.[name]}
          onChange={(it) => change(name, it)}
        />
      ),
    }));
  const folded = fields.filter((it) => it.isFolded).map((it) => it.element);
  const [startsOpen] = useState(fields.some((it) => it.isFolded && it.isSet));
  return (
    <>
      {fields.filter((it) => !it.isFolded).map((it) => it.element)}
      {folded.length > 0 && (
        <details className={classes.folded} open={startsOpen}>
          <summary>{t('moreFields')}</summary>
          <Stack mt="md">{folded}</Stack>
        </details>
      )}
      <Replacement {...props} />
    </>
  );
}

function Variants(props: FieldProps<Values>): ReactNode {
  const { schema, path, value, onChange } = props;
  const [name, choice] = discriminatorOf(schema);
  const usual = (schema.default as Values | undefined)?.[name];
  const chosen = value?.[name] ?? usual;
  const variant = schema.oneOf?.find((it) => partOf(it, name).const === chosen);
  return (
    <>
      <OneOf
        schema={{ ...choice, default: usual }}
        path={path ? `${path}.${name}` : name}
        value={value?.[name] as string | undefined}
        onChange={(it) => onChange(withValue({}, name, it))}
      />
      {variant && (
        <Properties
          {...props}
          required
          schema={variant}
          onChange={(it) => onChange({ ...it, [name]: chosen })}
        />
      )}
    </>
  );
}

/** An object's fields, for the caller to lay out. */
export function Fields(props: FieldsProps): ReactNode {
  return props.schema.oneOf ? <Variants {...props} /> : <Properties {...props} />;
}

/** An object's fields side by side, unless it has so many that some are folded away. */
export function Compound(props: FieldProps<Values>): ReactNode {
  const fields = <Fields {...props} />;
  return props.schema['x-shown'] ? (
    <Stack>{fields}</Stack>
  ) : (
    <div className={classes.row}>{fields}</div>
  );
}

function Nested(props: FieldProps<Values>): ReactNode {
  const { label, description } = useLabelling(props);
  return (
    <Fieldset legend={label}>
      {description && (
        <Text size="xs" c="dimmed" mb="xs">
          {description}
        </Text>
      )}
      <Compound {...props} />
    </Fieldset>
  );
}

export function Repeated(props: FieldProps<Values[]>): ReactNode {
  const { schema, path, value = [], onChange } = props;
  const t = useTranslations('sync');
  const inWords = useWords();
  const { label } = useLabelling(props);
  const itemName = inWords(schema['x-item']) ?? label;
  return (
    <>
      {value.map((item, index) => (
        <Fieldset key={index} legend={`${itemName} ${index + 1}`}>
          <Compound
            required
            schema={schema.items ?? {}}
            path={`${path}.${index}`}
            value={item}
            onChange={(it) => onChange(value.with(index, it ?? {}))}
          />
          <Group justify="flex-end" mt="xs">
            <Button
              size="compact-sm"
              variant="subtle"
              color="red"
              onClick={() => onChange(value.toSpliced(index, 1))}
            >
              {t('remove')}
            </Button>
          </Group>
        </Fieldset>
      ))}
      <div>
        <AddButton
          disabled={value.length === schema.maxItems}
          onClick={() => onChange([...value, { ...(schema.items?.default as Values) }])}
        >
          {inWords(schema['x-add']) ?? `${t('add')}: ${label}`}
        </AddButton>
      </div>
    </>
  );
}

export function SchemaField(props: FieldProps): ReactNode {
  const { schema, onChange } = props;
  if (schema.oneOf ?? schema.properties) {
    const isEmpty = !schema.oneOf && namesIn(schema).length === 0;
    return !isEmpty && <Nested {...(props as FieldProps<Values>)} />;
  }
  if (schema.items?.oneOf ?? schema.items?.properties) {
    const change = (items?: Values[]): void => onChange(items?.length ? items : undefined);
    return <Repeated {...(props as FieldProps<Values[]>)} onChange={change} />;
  }
  if (schema.type === 'boolean') return <Switch {...(props as FieldProps<boolean>)} />;
  if (schema.enum) return <OneOf {...(props as FieldProps<string | number>)} />;
  if (schema.items?.enum) return <SomeOf {...(props as FieldProps<string[]>)} />;
  return <TextField {...props} />;
}
