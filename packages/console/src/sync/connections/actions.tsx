import type { ConnectorAction } from '@catraca/api-client';
import { Alert, Anchor, Group, List } from '@mantine/core';
import { isEqual, pickBy } from 'es-toolkit';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { useTranslations } from 'use-intl';
import { api } from '../../api/client.js';
import { useAction } from '../../api/queries.js';
import { useSession } from '../../session/session.js';
import { DialogButton } from '../../ui/dialog.js';
import { Panel } from '../../ui/layout.js';
import { DialogForm } from '../form/form.js';
import { Fields } from '../form/schema-field.js';
import { partOf, type Schema, type Values } from '../form/schema.js';
import { jobPage } from '../links.js';
import { readExactly } from '../queries.js';
import classes from '../sync.module.css';
import { isExactNumber, useValueText } from '../value-text.js';
import { useLabel } from '../wording.js';

const WEB_ADDRESS = /^https?:\/\/\S+$/;

/** Whatever an action replied, labelled by its schema where it has one. */
function ActionResult({ value, schema }: { value: unknown; schema: Schema }): ReactNode {
  const t = useTranslations('sync');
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
  if (typeof value === 'string' && schema['x-job']) {
    return (
      <Anchor component={Link} to={jobPage(value)} underline="always" inherit>
        {t('job')}
      </Anchor>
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

export interface Result {
  action: ConnectorAction;
  value: Values;
}

/** Where one action leads to another, a text of the same name and label is carried over. */
function carriedOver({ input }: ConnectorAction, { action, value }: Result): Values {
  return pickBy(value, (given, name) => {
    if (typeof given !== 'string') return false;
    const label = partOf(input, name)['x-label'];
    return label !== undefined && isEqual(label, partOf(action.output ?? {}, name)['x-label']);
  });
}

export function ActionForm(props: {
  connection: string;
  action: ConnectorAction;
  /** What the form starts with. */
  given?: Values;
  onDone: (result: Result) => void;
  close: () => void;
}): ReactNode {
  const { connection, action, given, onDone, close } = props;
  const t = useTranslations('sync');
  const [input, setInput] = useState(given);
  const run = useAction(async () => {
    const path = { name: connection, action: action.name };
    const value = await readExactly<Values>(
      api.send('post', '/connections/{name}/actions/{action}', { path, body: input ?? {} }),
    );
    onDone({ action, value });
    close();
  });
  return (
    <DialogForm schema={action.input} action={run} label={t('run')} close={close}>
      <Fields schema={action.input} path="" value={input} onChange={setInput} />
    </DialogForm>
  );
}

export function ActionDone({ result: { action, value } }: { result: Result }): ReactNode {
  const t = useTranslations('sync');
  const labelOf = useLabel();
  return (
    <Alert color="teal" title={t('actionDone', { action: labelOf(action) })}>
      <ActionResult value={value} schema={action.output ?? {}} />
    </Alert>
  );
}

/** The connector's actions that this person may run, and the result of the last one. */
export function Actions(props: { connection: string; actions: ConnectorAction[] }): ReactNode {
  const t = useTranslations();
  const labelOf = useLabel();
  const role = useSession()?.me.role;
  const [last, onDone] = useState<Result>();
  const allowed = props.actions.filter(({ roles }) => roles.some((it) => it === role));
  if (allowed.length === 0) return null;
  return (
    <Panel title={t('common.actions')}>
      <Group gap="xs">
        {allowed.map((action) => (
          <DialogButton key={action.name} variant="default" label={labelOf(action)}>
            {(close) => (
              <ActionForm
                connection={props.connection}
                given={last && carriedOver(action, last)}
                {...{ action, onDone, close }}
              />
            )}
          </DialogButton>
        ))}
      </Group>
      {last && <ActionDone result={last} />}
    </Panel>
  );
}
