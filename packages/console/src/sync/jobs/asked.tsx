import type { Connector, Job } from '@catraca/api-client';
import { Code } from '@mantine/core';
import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { useGet } from '../../api/queries.js';
import { Hint, Panel } from '../../ui/layout.js';
import { Loaded } from '../../ui/states.js';
import { partOf, type Schema } from '../form/schema.js';
import classes from '../sync.module.css';
import { useValueText } from '../value-text.js';
import { useLabel } from '../wording.js';

const MOST_SHOWN = 12;

interface Props {
  job: Job;
  connector?: Connector;
}

interface InputWords {
  labelOf: (field: string) => string;
  textOf: (field: string, value: unknown) => string;
}

/** Says a job's input as its form does. */
function useInputWords(connector?: Connector): InputWords {
  const label = useLabel();
  const valueText = useValueText();
  const schemaOf = (field: string): Schema => partOf(connector?.input ?? {}, field);
  return {
    labelOf: (name) => label({ name, label: schemaOf(name)['x-label'] }),
    textOf(field, value) {
      if (typeof value === 'object') return JSON.stringify(value);
      const schema = schemaOf(field);
      const { type, format, 'x-options': options } = { ...schema, ...schema.items };
      const typed = type === 'boolean' ? [true, 'true'].some((it) => it === value) : value;
      const isDate = format === 'date' || format === 'month';
      return valueText(typed, { type: isDate ? 'date' : 'text', options });
    },
  };
}

/** One line that tells a job from the others in a list. */
export function AskedLine({ job: { asked, requester }, connector }: Props): ReactNode {
  const t = useTranslations('sync');
  const { labelOf, textOf } = useInputWords(connector);
  const format = useFormatter();
  const fields = (asked ?? []).map(({ field, values, count }) => {
    const shown = values.map((it) => textOf(field, it)).join(', ');
    if (count <= values.length) return `${labelOf(field)}: ${shown}`;
    return `${labelOf(field)} (${format.number(count)}): ${shown}…`;
  });
  const parts = requester === 'schedule' ? [t('bySchedule'), ...fields] : fields;
  return parts.length > 0 && <div className={classes.asked}>{parts.join(' · ')}</div>;
}

function Values({ texts }: { texts: string[] }): ReactNode {
  const t = useTranslations('sync');
  if (texts.length <= MOST_SHOWN) return texts.join(', ');
  return (
    <details className={classes.record}>
      <summary>{t('showAll', { count: texts.length })}</summary>
      <Code block>{texts.join('\n')}</Code>
    </details>
  );
}

export function AskedPanel({ job, connector }: Props): ReactNode {
  const t = useTranslations('sync');
  const { labelOf, textOf } = useInputWords(connector);
  const query = useGet('/jobs/{id}/input', { path: { id: job.id }, staleTime: Infinity });
  function fieldsOf(input: Record<string, unknown>): ReactNode {
    const fields = Object.entries(input).filter(([, value]) => value !== null);
    if (fields.length === 0) return <Hint>{t('askedNothing')}</Hint>;
    return (
      <dl className={classes.result}>
        {fields.map(([field, value]) => (
          <div key={field}>
            <dt>{labelOf(field)}</dt>
            <dd>
              <Values texts={[value].flat().map((it) => textOf(field, it))} />
            </dd>
          </div>
        ))}
      </dl>
    );
  }
  return (
    <Panel title={t('asked')} description={job.requester === 'schedule' ? t('bySchedule') : ''}>
      <Loaded query={query}>{fieldsOf}</Loaded>
    </Panel>
  );
}
