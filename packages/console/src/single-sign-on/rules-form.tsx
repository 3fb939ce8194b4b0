import { ApiError, isRefusal, roleRuleRoleValues, type SignOnRules } from '@catraca/api-client';
import {
  Alert,
  Button,
  Fieldset,
  Group,
  NativeSelect,
  Stack,
  Textarea,
  TextInput,
} from '@mantine/core';
import { useForm, type UseFormReturnType } from '@mantine/form';
import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { api } from '../api/client.js';
import { useAction } from '../api/queries.js';
import { Form } from '../forms/form.js';
import { useServerText } from '../i18n/server-text.js';
import { NEW_RULE, toRules, toValues, type RulesValues } from './rules-values.js';

const STUDENT_FIELDS = ['matricula', 'cpf', 'email'] as const;
const LIMITS: Record<string, 'buildings' | 'connections'> = {
  staff: 'buildings',
  operator: 'connections',
};

function RuleFields({ form, at }: { form: UseFormReturnType<RulesValues>; at: number }): ReactNode {
  const t = useTranslations('signOn');
  const roles = useTranslations('roles');
  const limit = LIMITS[form.values.roles[at]?.role ?? ''];
  return (
    <Fieldset legend={t('rule', { number: String(at + 1) })}>
      <Stack gap="xs">
        <TextInput
          label={t('claim')}
          description={t('claimHint')}
          required
          {...form.getInputProps(`roles.${at}.claim`)}
        />
        <Textarea
          label={t('values')}
          description={t('onePerLine')}
          required
          resize="vertical"
          {...form.getInputProps(`roles.${at}.values`)}
        />
        <NativeSelect
          label={t('role')}
          data={roleRuleRoleValues.map((value) => ({ value, label: roles(value) }))}
          {...form.getInputProps(`roles.${at}.role`)}
        />
        {limit && (
          <Textarea
            label={t(limit)}
            description={t('allIfEmpty')}
            resize="vertical"
            {...form.getInputProps(`roles.${at}.${limit}`)}
          />
        )}
        <Group justify="flex-end" gap="xs">
          {at > 0 && (
            <Button
              variant="subtle"
              size="compact-sm"
              onClick={() => form.reorderListItem('roles', { from: at, to: at - 1 })}
            >
              {t('moveUp')}
            </Button>
          )}
          <Button
            variant="subtle"
            color="red"
            size="compact-sm"
            onClick={() => form.removeListItem('roles', at)}
          >
            {t('removeRule')}
          </Button>
        </Group>
      </Stack>
    </Fieldset>
  );
}

interface Props {
  rules: SignOnRules & { version: number };
  close: () => void;
}

export function RulesForm({ rules, close }: Props): ReactNode {
  const t = useTranslations('signOn');
  const say = useServerText();
  const form = useForm<RulesValues>({ initialValues: toValues(rules) });
  const [version, setVersion] = useState(rules.version);
  const saving = useAction(async (values: RulesValues) => {
    try {
      await api.put('/single-sign-on/rules', { body: toRules(values), version });
    } catch (error) {
      if (isRefusal(error, 'stale_version'))
        setVersion((await api.get('/single-sign-on/rules')).version);
      throw error;
    }
  });
  const fieldErrors = (error: Error | null): [string, string][] =>
    (error instanceof ApiError ? error.errors : [])
      .map((it): [string, string] => [
        it.field.replace(/(?<=\.\d+\.\w+)\.\d+$/, ''),
        say(it.message, it),
      ])
      .filter(([field]) => field !== 'roles');
  const isStale = isRefusal(saving.error, 'stale_version');
  const isShown = isStale || fieldErrors(saving.error).length > 0;

  return (
    <Form
      onSubmit={() =>
        saving.mutate(form.getValues(), {
          onSuccess: close,
          onError: (error) => form.setErrors(Object.fromEntries(fieldErrors(error))),
        })
      }
      onCancel={close}
      sending={{ isPending: saving.isPending, error: isShown ? null : saving.error }}
    >
      {form.values.roles.map((_, at) => (
        <RuleFields key={at} form={form} at={at} />
      ))}
      <Group>
        <Button
          variant="default"
          leftSection={<Plus size={16} />}
          onClick={() => form.insertListItem('roles', NEW_RULE)}
        >
          {t('addRule')}
        </Button>
      </Group>
      <TextInput
        label={t('usernameClaim')}
        description={t('usernameClaimHint')}
        {...form.getInputProps('usernameClaim')}
      />
      <Fieldset legend={t('students')}>
        <Stack gap="xs">
          <TextInput
            label={t('studentClaim')}
            description={t('studentClaimHint')}
            {...form.getInputProps('students.claim')}
          />
          <NativeSelect
            label={t('studentField')}
            data={STUDENT_FIELDS.map((value) => ({ value, label: t(value) }))}
            {...form.getInputProps('students.field')}
          />
          <TextInput
            label={t('domain')}
            description={t('domainHint')}
            {...form.getInputProps('students.domain')}
          />
        </Stack>
      </Fieldset>
      {isStale && <Alert color="yellow">{t('changedMeanwhile')}</Alert>}
    </Form>
  );
}
