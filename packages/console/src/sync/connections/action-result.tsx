import { Anchor, List } from '@mantine/core';
import type { ReactNode } from 'react';
import { partOf, type Schema, type Values } from '../form/schema.js';
import classes from '../sync.module.css';
import { isExactNumber, useValueText } from '../value-text.js';
import { useLabel } from '../wording.js';

const WEB_ADDRESS = /^https?:\/\/\S+$/;

/** Whatever an action replied, labelled by its schema where it has one. */
export function ActionResult({ value, schema }: { value: unknown; schema: Schema }): ReactNode {
  const labelOf = useLabel();
  const textOf = useValueText();
  if (Array.isArray(value) && value.length > 0) {
    return (
      <List size="sm" spacing="xs">
        {value.map((item: unknown, index) => (
          <List.Item key={index}>
            <ActionResult value={item} schema={partOf(schema, String(index))} />
          </List.Item>
        ))}
      </List>
    );
  }
  if (value && typeof value === 'object' && !Array.isArray(value) && !isExactNumber(value)) {
    return (
      <dl className={classes.result}>
        {Object.entries(value as Values).map(([name, item]) => (
          <div key={name}>
            <dt>{labelOf({ name, label: partOf(schema, name)['x-label'] })}</dt>
            <dd>
              <ActionResult value={item} schema={partOf(schema, name)} />
            </dd>
          </div>
        ))}
      </dl>
    );
  }
  if (typeof value === 'string' && WEB_ADDRESS.test(value)) {
    return (
      <Anchor href={value} target="_blank" rel="noreferrer" underline="always" inherit>
        {value}
      </Anchor>
    );
  }
  const textType = schema.format?.startsWith('date') ? 'time' : 'text';
  const type = typeof value === 'string' ? textType : 'number';
  return textOf(value, { type, options: schema['x-options'] }) || '—';
}
