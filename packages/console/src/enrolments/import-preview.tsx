import type { EnrolmentResult } from '@catraca/api-client';
import { Alert, Button, Card, Checkbox, NativeSelect, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { Check } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { api } from '../api/client.js';
import { useAction } from '../api/queries.js';
import { headingsToShow, Layout, type Assignment, type Heading } from '../imports/layout.js';
import { useAddressState } from '../ui/address-state.js';
import { Hint, Section, Tiles } from '../ui/layout.js';
import { ErrorNote, Loaded } from '../ui/states.js';
import { EnrolmentOutcome } from './import-outcome.js';
import { EnrolmentWording } from './wording.js';

const FIELDS = ['class', 'courseCode', 'matricula', 'name', 'from', 'to', 'status'] as const;

/** The first of each is the default, which is not sent. */
const BUNDLE_FIELDS = {
  matriculaField: ['identifier', 'sourcedId', 'username', 'userMasterIdentifier'],
  classField: ['classCode', 'sourcedId', 'title'],
} as const;
type Chosen = { [Name in keyof typeof BUNDLE_FIELDS]?: (typeof BUNDLE_FIELDS)[Name][number] };

function BundleFields({
  chosen,
  choose,
}: {
  chosen: Chosen;
  choose: (all: Chosen) => void;
}): ReactNode {
  const t = useTranslations('enrolmentImport');
  return (
    <Tiles min="14rem">
      {(['matriculaField', 'classField'] as const).map((name) => (
        <NativeSelect
          key={name}
          label={t(name)}
          data={[...BUNDLE_FIELDS[name]]}
          value={chosen[name] ?? BUNDLE_FIELDS[name][0]}
          onChange={({ target }) =>
            choose({ ...chosen, [name]: target.selectedIndex > 0 ? target.value : undefined })
          }
        />
      ))}
    </Tiles>
  );
}

function countOf({ created, updated, ended, bundle }: EnrolmentResult): number {
  const others = bundle ? bundle.classesCreated + bundle.teachersAdded + bundle.teachersRemoved : 0;
  return created + updated + ended + others;
}

function Preview({ content }: { content: Blob }): ReactNode {
  const t = useTranslations('imports');
  const own = useTranslations('enrolmentImport');
  const fields = useTranslations('enrolmentFields');
  const [code] = useAddressState('class');
  const [listsAll, setListsAll] = useState(false);
  const [chosen, setChosen] = useState<Chosen>();
  const [assigned, setAssigned] = useState<Assignment>({});
  // The headings at the last assignment, which stay in place while the file is read again.
  const [shown, setShown] = useState<Heading[]>();
  const asked = { ...chosen, class: code, columns: shown && JSON.stringify(assigned) };
  const upload = (mostMissing?: number, dryRun?: 'true'): Promise<EnrolmentResult> =>
    api.post('/enrolments/import', {
      query: { ...asked, dryRun, endMissing: listsAll ? mostMissing : undefined },
      body: content,
    });
  const preview = useQuery({
    queryKey: ['import', useId(), asked, listsAll],
    queryFn: () => upload(Number.MAX_SAFE_INTEGER, 'true'),
    staleTime: 'static',
    gcTime: 0,
  });
  // The server refuses the file if more are missing by now than the preview showed.
  const run = useAction(() => upload(preview.data?.missingCount));
  if (run.data) {
    return (
      <Section title={t('result')}>
        <Alert icon={<Check size={20} />}>{t('done')}</Alert>
        <EnrolmentOutcome result={run.data} listsAll={listsAll} />
      </Section>
    );
  }

  const isBundle = Boolean(chosen ?? preview.data?.bundle);
  const headings = isBundle ? [] : headingsToShow(preview, assigned, shown);
  const assign = (heading: string, field: string | null): void => {
    setShown(headings);
    setAssigned({ ...assigned, [heading]: field });
  };
  const count = preview.data ? countOf(preview.data) : 0;
  const confirm = (
    <Button disabled={count === 0} loading={run.isPending} onClick={() => run.mutate()}>
      {t('apply', { count })}
    </Button>
  );
  return (
    <>
      <Layout
        fields={FIELDS.map((value) => ({ value, label: fields(value) }))}
        sheets={preview.data?.sheets}
        headings={headings}
        assign={run.isPending ? undefined : assign}
      />
      {!run.isPending && (
        <Card>
          <Stack>
            {code && <Text size="sm">{own('onlyClass', { code })}</Text>}
            {isBundle && <BundleFields chosen={chosen ?? {}} choose={setChosen} />}
            <Checkbox
              label={own('listsAll')}
              description={own('listsAllHint')}
              checked={listsAll}
              onChange={({ target }) => setListsAll(target.checked)}
            />
          </Stack>
        </Card>
      )}
      <Section title={t('preview')} action={preview.data && confirm}>
        <Hint>{t('previewHint')}</Hint>
        <ErrorNote error={run.error} />
        <Loaded query={preview}>
          {(result) => <EnrolmentOutcome result={result} listsAll={listsAll} />}
        </Loaded>
      </Section>
    </>
  );
}

/** Shows what a spreadsheet or a bundle would change, and on a press makes those changes. */
export function EnrolmentPreview({ content }: { content: Blob }): ReactNode {
  return (
    <EnrolmentWording>
      <Preview content={content} />
    </EnrolmentWording>
  );
}
