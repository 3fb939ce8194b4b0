import { Stack, Textarea, TextInput } from '@mantine/core';
import { useState, type ChangeEvent, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { FilePicker } from '../../ui/fields.js';
import { useLabelling } from './form.js';
import classes from './form.module.css';
import { isNumeric, notationOf, type Notation } from './notations.js';
import type { FieldProps, Schema } from './schema.js';
import { DocumentUpload, ListUpload } from './uploads.js';

/** Only a certificate or a key is allowed this many characters. */
const FILE_LENGTH = 65_536;
const PROSE_LENGTH = 10_000;

/** PEM is text already; a .pfx goes as base64. */
async function textOfFile(file: File): Promise<string> {
  // One byte too many is enough for the server to refuse it.
  const bytes = new Uint8Array(await file.slice(0, FILE_LENGTH + 1).arrayBuffer());
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
  return binary.includes('-----BEGIN') ? new TextDecoder().decode(bytes) : btoa(binary);
}

function inputTypeOf({ type, format }: Schema, isSecret: boolean): string {
  if (isSecret) return 'password';
  if (isNumeric(type)) return 'number';
  return format === 'date' ? 'date' : 'text';
}

type Props = FieldProps & { notation?: Notation };

function TextBox(props: Props): ReactNode {
  const { schema, path, required, value, onChange } = props;
  const t = useTranslations('sync');
  const labelling = useLabelling(props);
  const isSecret = path.startsWith('secrets.');
  const notation = props.notation ?? notationOf(schema, isSecret);
  const write = (it: unknown): string =>
    it === undefined || it === null ? '' : notation.write(it as never);
  // What was typed stays as it is for as long as it is what gave the value.
  const [typed, setTyped] = useState({ value, text: write(value) });
  const shared = {
    ...labelling,
    required,
    spellCheck: false,
    value: typed.value === value ? typed.text : write(value),
    placeholder: write(schema.default),
    onChange({ target: { value: text } }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) {
      const read = text.trim() === '' ? undefined : notation.read(text);
      setTyped({ value: read, text });
      onChange(read);
    },
  };

  const { type, maxLength = 0 } = schema;
  if (maxLength >= FILE_LENGTH) {
    return (
      <Stack gap={6}>
        <Textarea
          {...shared}
          rows={2}
          resize="vertical"
          classNames={{ input: isSecret ? classes.masked : undefined }}
        />
        <FilePicker
          label={t('fromFile')}
          onPick={([file]) => void textOfFile(file).then(onChange)}
        />
      </Stack>
    );
  }
  if (schema.contentMediaType) {
    return <Textarea {...shared} rows={6} resize="vertical" classNames={{ input: classes.code }} />;
  }
  if (type === 'array' || type === 'object' || (maxLength >= PROSE_LENGTH && !isSecret)) {
    return <Textarea {...shared} rows={3} resize="vertical" />;
  }
  const autoComplete = isSecret ? 'new-password' : 'off';
  return (
    <TextInput
      {...shared}
      type={inputTypeOf(schema, isSecret)}
      step="any"
      autoComplete={autoComplete}
    />
  );
}

export function TextField(props: Props): ReactNode {
  const { schema, value, onChange } = props;
  return (
    <>
      <TextBox {...props} />
      {schema['x-list'] && (
        <ListUpload
          kind={schema['x-list']}
          value={value as unknown[] | undefined}
          onRead={onChange}
        />
      )}
      {schema['x-documents'] && <DocumentUpload project={value as string | undefined} />}
    </>
  );
}
