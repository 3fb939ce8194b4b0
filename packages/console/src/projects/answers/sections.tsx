import type { CitedPassage, Job, Outline } from '@catraca/api-client';
import { Alert, Text, Title } from '@mantine/core';
import { Fragment, useState, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { DataTable, type Column } from '../../ui/data-table.js';
import { Dialog } from '../../ui/dialog.js';
import { Loaded } from '../../ui/states.js';
import classes from '../projects.module.css';
import { usePassage } from './queries.js';

type Section = Outline['sections'][number];
type Table = NonNullable<Section['table']>;
type Open = (citation: number) => void;

const scrollTo = (mark: HTMLElement | null): void => mark?.scrollIntoView({ block: 'center' });

function PassageText({ notice, before, quote, after }: CitedPassage): ReactNode {
  return (
    <>
      {notice && <Alert color="yellow">{notice}</Alert>}
      <blockquote className={classes.passage} tabIndex={0}>
        {before}
        {quote && <mark ref={scrollTo}>{quote}</mark>}
        {after}
      </blockquote>
    </>
  );
}

function PassageDialog(props: { job: Job; citation: number; close: () => void }): ReactNode {
  const t = useTranslations('projects');
  const passage = usePassage(props.job, props.citation);
  return (
    <Dialog size="xl" title={passage.data?.source ?? t('passage')} onClose={props.close}>
      <Loaded query={passage}>{(it) => <PassageText {...it} />}</Loaded>
    </Dialog>
  );
}

/** Plain buttons, since a report may have thousands. */
function CitingTable({ columns, rows, open }: Table & { open: Open }): ReactNode {
  const drawn = columns.map((title, index): Column<Table['rows'][number]> => ({
    title,
    cell: ({ cells, citation }) =>
      citation?.cell === index ? (
        <button
          type="button"
          className={classes.citation}
          data-doubtful={!citation.verified || undefined}
          onClick={() => open(citation.number)}
        >
          {cells[index]}
        </button>
      ) : (
        cells[index]
      ),
  }));
  return <DataTable rows={rows} columns={drawn} />;
}

function Basis(props: NonNullable<Section['basis']> & { open: Open }): ReactNode {
  const t = useTranslations('projects');
  return (
    <Text size="sm" c="dimmed">
      {props.label}
      {props.citations.map((number, index) => (
        <Fragment key={number}>
          {index === 0 ? ': ' : ', '}
          <button
            type="button"
            className={classes.citation}
            aria-label={t('openFinding', { number: String(number) })}
            onClick={() => props.open(number)}
          >
            {number}
          </button>
        </Fragment>
      ))}
    </Text>
  );
}

interface Props {
  job: Job;
  sections: Section[];
  /** Its headings go under one of the list's. */
  isInList?: boolean;
}

/** What a model wrote is only ever shown as text. */
export function Sections({ job, sections, isInList }: Props): ReactNode {
  const [citation, open] = useState<number>();
  return (
    <div className={classes.sections} data-in-list={isInList}>
      {sections.map(({ title, isMinor, isWarning, text, table, basis }, index) => (
        <section key={index} data-warning={isWarning}>
          <Title order={isInList ? 4 : isMinor ? 3 : 2}>{title}</Title>
          {text && <p className={classes.prose}>{text}</p>}
          {table && <CitingTable {...table} open={open} />}
          {basis && <Basis {...basis} open={open} />}
        </section>
      ))}
      {citation !== undefined && (
        <PassageDialog job={job} citation={citation} close={() => open(undefined)} />
      )}
    </div>
  );
}
