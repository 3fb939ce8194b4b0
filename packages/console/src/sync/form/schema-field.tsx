import { Button, Fieldset, Group, Stack, Text } from '@mantine/core';
import { isEqual } from 'es-toolkit';
import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { OneOf, SomeOf, Switch } from './choice-fields.js';
import classes from './form.module.css';
import { useLabelling } from './form.js';
import { kindOf, withValue, type FieldProps, type Values } from './schema.js';
import { TextField } from './text-field.js';

interface PropertiesProps extends FieldProps<Values> {
  /** Optional fields past this many are folded away. */
  shown?: number;
}

export function Properties({
  schema,
  path,
  value,
  onChange,
  shown = Infinity,
  required = true,
}: PropertiesProps): ReactNode {
  const t = useTranslations('sync');
  const isNeeded = (name: string): boolean => schema.required?.includes(name) ?? false;
  const fields = Object.entries(schema.properties ?? {})
    .filter(([, field]) => field.const === undefined)
    .map(([name, field], index) => ({
      isFolded: index >= shown && !isNeeded(name),
      isSet: !isEqual(value?.[name] ?? field.default, field.default),
      element: (
        <SchemaField
          key={name}
          schema={field}
          path={`${path}.${name}`}
          // An optional object needs nothing until it is begun.
          required={isNeeded(name) && (required || value !== undefined)}
          value={value?.[name]}
          onChange={(it) => onChange(withValue(value, name, it))}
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
    </>
  );
}

function Variants(props: FieldProps<Values>): ReactNode {
  const { schema, path, value, onChange } = props;
  const usual = (schema.default as Values | undefined)?.kind;
  const variant = schema.oneOf?.find((it) => kindOf(it) === (value?.kind ?? usual));
  return (
    <div className={classes.row}>
      <OneOf
        schema={{ enum: schema.oneOf?.map(kindOf), default: usual }}
        path={`${path}.kind`}
        value={value?.kind as string | undefined}
        onChange={(kind) => onChange(kind === undefined ? undefined : { kind })}
      />
      {variant && (
        <Properties
          {...props}
          required
          schema={variant}
          onChange={(it) => onChange({ ...it, kind: kindOf(variant) })}
        />
      )}
    </div>
  );
}

function Compound(props: FieldProps<Values>): ReactNode {
  if (props.schema.oneOf) return <Variants {...props} />;
  return (
    <div className={classes.row}>
      <Properties {...props} />
    </div>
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

interface RepeatedProps extends FieldProps<Values[]> {
  itemName: string;
  addLabel: string;
  /** For items that do not fit in a row. */
  Item?: (props: FieldProps<Values>) => ReactNode;
}

export function Repeated(props: RepeatedProps): ReactNode {
  const { schema, path, value = [], onChange, Item = Compound } = props;
  const t = useTranslations('sync');
  return (
    <>
      {value.map((item, index) => (
        <Fieldset key={index} legend={`${props.itemName} ${index + 1}`}>
          <Item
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
        <Button
          size="xs"
          variant="default"
          leftSection={<Plus size={14} />}
          disabled={value.length === schema.maxItems}
          onClick={() => onChange([...value, { ...(schema.items?.default as Values) }])}
        >
          {props.addLabel}
        </Button>
      </div>
    </>
  );
}

export function SchemaField(props: FieldProps): ReactNode {
  const { schema } = props;
  if (schema.oneOf ?? schema.properties) return <Nested {...(props as FieldProps<Values>)} />;
  if (schema.type === 'boolean') return <Switch {...(props as FieldProps<boolean>)} />;
  if (schema.enum) return <OneOf {...(props as FieldProps<string>)} />;
  if (schema.items?.enum) return <SomeOf {...(props as FieldProps<string[]>)} />;
  return <TextField {...props} />;
}
