import type { EnrolmentResult } from '@catraca/api-client';
import { Card, Checkbox, NativeSelect, Stack, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { api } from '../api/client.js';
import { Layout } from '../imports/layout.js';
import { PreviewSection, ResultSection } from '../imports/sections.js';
import { useImport } from '../imports/use-import.js';
import { useAddressState } from '../ui/address-state.js';
import { Tiles } from '../ui/layout.js';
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
  const own = useTranslations('enrolmentImport');
  const fields = useTranslations('enrolmentFields');
  const [code] = useAddressState('class');
  const [listsAll, setListsAll] = useState(false);
  const [chosen, setChosen] = useState<Chosen>();
  const asked = { ...chosen, class: code };
  const file = useImport<EnrolmentResult>({
    choices: [asked, listsAll],
    upload: (query, mostMissing) =>
      api.post('/enrolments/import', {
        query: { ...asked, ...query, endMissing: listsAll ? mostMissing : undefined },
        body: content,
      }),
    missingIn: (preview) => preview.missingCount,
  });
  const { preview, run } = file;
  if (run.data) {
    return (
      <ResultSection>
        <EnrolmentOutcome result={run.data} listsAll={listsAll} />
      </ResultSection>
    );
  }

  const isBundle = Boolean(chosen ?? preview.data?.bundle);
  return (
    <>
      {!isBundle && (
        <Layout
          fields={FIELDS.map((value) => ({ value, label: fields(value) }))}
          {...file.layout}
        />
      )}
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
      <PreviewSection of={file} changesIn={countOf}>
        {(result) => <EnrolmentOutcome result={result} listsAll={listsAll} />}
      </PreviewSection>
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
