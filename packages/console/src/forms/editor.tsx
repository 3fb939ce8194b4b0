import {
  ApiError,
  isRefusal,
  type AnyInput,
  type Input,
  type Method,
  type Reply,
} from '@catraca/api-client';
import { Alert, List, Text } from '@mantine/core';
import { useForm, type UseFormReturnType } from '@mantine/form';
import { pick } from 'es-toolkit';
import { GitMerge } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { api } from '../api/client.js';
import { useAction } from '../api/queries.js';
import { useServerText } from '../i18n/server-text.js';
import { Form } from './form.js';
import { changedKeys, merge, type Merge, type PartMergers } from './merge.js';

type Collection = '/rooms' | '/students' | '/users' | '/visits';

interface Options<C extends Collection, Values> {
  collection: C;
  /** Without one, the form creates it. */
  resource: Reply<C, 'post'> | undefined;
  /** The form's fields have the API's names. */
  toValues: (resource?: Reply<C, 'post'>) => Values;
  toBody: (values: Values) => Input<Collection, 'post'>['body'];
  byParts?: PartMergers<Values>;
  onSaved: (resource: Reply<C, 'post'>) => void;
}

export interface Editor<Values extends Record<string, unknown>> {
  form: UseFormReturnType<Values>;
  save: () => void;
  isPending: boolean;
  /** One that no field shows. */
  error: Error | null;
  conflict: Merge<Values> | undefined;
}

/**
 * An edit sends only what was changed, with the version that it began from. If that is stale, the form
 * takes in the other person's changes, keeps all that was typed, and waits to be saved again.
 */
export function useEditor<C extends Collection, Values extends Record<string, unknown>>(
  options: Options<C, Values>,
): Editor<Values> {
  type Resource = Reply<C, 'post'>;
  // `Options` checks the collection's types.
  const call = api as unknown as Record<
    Method,
    (path: string, input: AnyInput) => Promise<Resource>
  >;
  const { collection, toValues, toBody, byParts, onSaved } = options;
  const [base, setBase] = useState(options.resource);
  const [conflict, setConflict] = useState<Merge<Values>>();
  const form = useForm<Values>({ initialValues: toValues(base) });
  const say = useServerText();

  async function write(values: Values): Promise<Resource | undefined> {
    if (!base) return call.post(collection, { body: toBody(values) });
    const { id, version } = base as Reply<Collection, 'post'>;
    const body = pick(toBody(values) as object as Values, changedKeys(toValues(base), values));
    try {
      return await call.patch(`${collection}/{id}`, { path: { id }, body, version });
    } catch (error) {
      if (!isRefusal(error, 'stale_version')) throw error;
      const latest = await call.get(`${collection}/{id}`, { path: { id } });
      const merged = merge(toValues(base), form.getValues(), toValues(latest), byParts);
      setBase(latest);
      setConflict(merged);
      form.setValues(merged.values);
      return undefined;
    }
  }

  const fieldErrorsOf = (error: Error | null): [string, string][] =>
    (error instanceof ApiError ? error.errors : [])
      .map((it): [string, string] => [it.field.split('.')[0] ?? '', say(it.message, it)])
      .filter(([field]) => field in form.getValues());

  const saving = useAction(write);
  return {
    form,
    conflict,
    isPending: saving.isPending,
    error: fieldErrorsOf(saving.error).length > 0 ? null : saving.error,
    save: () =>
      saving.mutate(form.getValues(), {
        onSuccess: (saved) => saved && onSaved(saved),
        onError: (error) => form.setErrors(Object.fromEntries(fieldErrorsOf(error))),
      }),
  };
}

interface Props<Values extends Record<string, unknown>> {
  editor: Editor<Values>;
  labelOf: (field: keyof Values) => string;
  /** For the values that do not read well as they are. */
  describe?: (values: Values) => Partial<Record<keyof Values, ReactNode>>;
  onCancel: () => void;
  children: ReactNode;
}

export function EditorForm<Values extends Record<string, unknown>>(
  props: Props<Values>,
): ReactNode {
  const { editor, labelOf, describe, onCancel, children } = props;
  const { conflict } = editor;
  const t = useTranslations();
  const warning = useRef<HTMLDivElement>(null);
  // The form may be taller than the screen, and a second Enter must not save over what was not read.
  useEffect(() => {
    warning.current?.focus({ preventScroll: true });
    warning.current?.scrollIntoView({ block: 'center' });
  }, [conflict]);
  const plain = (value: unknown): string =>
    typeof value === 'boolean' ? t(value ? 'common.yes' : 'common.no') : String(value) || '—';
  return (
    <Form onSubmit={editor.save} onCancel={onCancel} sending={editor}>
      {children}
      {conflict && (
        <Alert
          ref={warning}
          tabIndex={-1}
          color="yellow"
          icon={<GitMerge size={20} />}
          title={t('conflict.title')}
        >
          <List size="sm" mb="xs">
            {conflict.theirKeys.map((key) => (
              <List.Item key={String(key)}>
                {labelOf(key)}:{' '}
                <b>{describe?.(conflict.theirs)[key] ?? plain(conflict.theirs[key])}</b>
                {conflict.clashes.includes(key) && ` (${t('conflict.clash')})`}
              </List.Item>
            ))}
          </List>
          <Text size="sm">{t('conflict.next')}</Text>
        </Alert>
      )}
    </Form>
  );
}
