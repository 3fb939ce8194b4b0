import { Button, Group, Stack, Text } from '@mantine/core';
import { difference, intersection, omit, pick } from 'es-toolkit';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Properties, Repeated } from '../form/schema-field.js';
import {
  withProperties,
  withValue,
  type FieldProps,
  type Schema,
  type Values,
} from '../form/schema.js';

/** The kind of the records of a connection with no streams, which they keep when it gains some. */
const FIRST_STREAM = 'item';

const namesIn = (schema?: Schema): string[] => Object.keys(schema?.properties ?? {});

/** These come first, and the others are folded away. */
function Usual({ names, ...props }: FieldProps<Values> & { names: string[] }): ReactNode {
  const schema = withProperties(props.schema, [...names, ...namesIn(props.schema)]);
  return <Properties {...props} schema={schema} shown={names.length} />;
}

function Stream(props: FieldProps<Values>): ReactNode {
  return (
    <Stack>
      <Usual {...props} names={['name', 'parent', 'url', 'items', 'key', 'paging']} />
    </Stack>
  );
}

/** One list at one URL, until the person asks for streams. Each stream then has a list's settings. */
export function HttpSettings(props: FieldProps<Values>): ReactNode {
  const { schema, path, value = {}, onChange } = props;
  const t = useTranslations('sync');
  const streams = schema.properties?.streams ?? {};
  const all = difference(namesIn(schema), ['streams']);
  const ofList = intersection(all, namesIn(streams.items));

  if (value.streams) {
    return (
      <>
        <Repeated
          schema={streams}
          path={`${path}.streams`}
          value={value.streams as Values[]}
          onChange={(it) => onChange(withValue(value, 'streams', it?.length ? it : undefined))}
          itemName={t('stream')}
          addLabel={t('addStream')}
          Item={Stream}
        />
        <Usual
          {...props}
          schema={withProperties(schema, difference(all, ofList))}
          names={['auth']}
        />
      </>
    );
  }
  const asStreams = {
    ...omit(value, ofList),
    streams: [{ name: FIRST_STREAM, ...pick(value, ofList) }],
  };
  return (
    <>
      <Usual
        {...props}
        schema={{ ...withProperties(schema, all), required: ['url'] }}
        names={['url', 'items', 'key', 'paging', 'auth']}
      />
      <Group gap="xs">
        <Button
          size="xs"
          variant="default"
          leftSection={<Plus size={14} />}
          onClick={() => onChange(asStreams)}
        >
          {t('useStreams')}
        </Button>
        <Text size="xs" c="dimmed">
          {t('useStreamsHint')}
        </Text>
      </Group>
    </>
  );
}
