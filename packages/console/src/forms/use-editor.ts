import { useForm, type UseFormReturnType } from '@mantine/form';
import { useState } from 'react';
import { api, ApiError } from '../api/client.js';
import { useAction } from '../api/queries.js';
import type { Versioned } from '../api/resources.js';
import { useFieldText } from './field-text.js';
import { changedKeys, merge, pick, type Merge, type PartMergers } from './merge.js';

interface Options<Resource, Values> {
  /** The collection: `/rooms`. */
  path: string;
  /** Without one, the form creates it. */
  resource: Resource | undefined;
  /** The form's fields have the API's names. */
  toValues: (resource?: Resource) => Values;
  toBody: (values: Values) => Record<keyof Values, unknown>;
  byParts?: PartMergers<Values>;
  onSaved: (resource: Resource) => void;
}

export interface Editor<Values extends Record<string, unknown>> {
  form: UseFormReturnType<Values>;
  save: () => void;
  isSaving: boolean;
  /** One that no field shows. */
  error: Error | null;
  conflict: Merge<Values> | undefined;
}

/**
 * An edit sends only what was changed, with the version that it began from. If that is stale, the form
 * takes in the other person's changes, keeps all that was typed, and waits to be saved again.
 */
export function useEditor<Resource extends Versioned, Values extends Record<string, unknown>>(
  options: Options<Resource, Values>,
): Editor<Values> {
  const { path, toValues, toBody, byParts, onSaved } = options;
  const [base, setBase] = useState(options.resource);
  const [conflict, setConflict] = useState<Merge<Values>>();
  const form = useForm<Values>({ initialValues: toValues(base) });
  const textOf = useFieldText();

  async function write(values: Values): Promise<Resource | undefined> {
    if (!base) return api('POST', path, { body: toBody(values) });
    const body = pick<Record<keyof Values, unknown>>(
      toBody(values),
      changedKeys(toValues(base), values),
    );
    try {
      return await api<Resource>('PATCH', `${path}/${base.id}`, { body, version: base.version });
    } catch (error) {
      if (!(error instanceof ApiError && error.reason === 'stale_version')) throw error;
      const latest = await api<Resource>('GET', `${path}/${base.id}`);
      const merged = merge(toValues(base), form.getValues(), toValues(latest), byParts);
      setBase(latest);
      setConflict(merged);
      form.setValues(merged.values);
      return undefined;
    }
  }

  const fieldErrorsOf = (error: Error | null): [string, string][] =>
    (error instanceof ApiError ? error.errors : [])
      .map(({ field, message }): [string, string] => [field.split('.')[0] ?? '', textOf(message)])
      .filter(([field]) => field in form.getValues());

  const saving = useAction(write);
  return {
    form,
    conflict,
    isSaving: saving.isPending,
    error: fieldErrorsOf(saving.error).length > 0 ? null : saving.error,
    save: () =>
      saving.mutate(form.getValues(), {
        onSuccess: (saved) => saved && onSaved(saved),
        onError: (error) => form.setErrors(Object.fromEntries(fieldErrorsOf(error))),
      }),
  };
}
