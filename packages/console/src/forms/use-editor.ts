import {
  ApiError,
  isRefusal,
  type AnyInput,
  type Input,
  type Method,
  type Reply,
} from '@catraca/api-client';
import { useForm, type UseFormReturnType } from '@mantine/form';
import { pick } from 'es-toolkit';
import { useState } from 'react';
import { api } from '../api/client.js';
import { useAction } from '../api/queries.js';
import { useServerText } from '../i18n/server-text.js';
import { changedKeys, merge, type Merge, type PartMergers } from './merge.js';

type Collection = '/rooms' | '/students' | '/visits';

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
