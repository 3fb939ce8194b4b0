import {
  defineAction,
  invalidField,
  words,
  z,
  type Action,
  type ActionContext,
} from '@catraca/connector-kit';
import { companiesOf } from './companies/company.js';
import { NOT_A_CLIENT } from './companies/discover.js';
import { companyField, fields, pastMonthField, type Secrets, type Settings } from './settings.js';

type SiegContext = ActionContext<Settings, Secrets>;

const output = fields({ job: z.string().meta({ 'x-job': true }) });

const retry = defineAction({
  name: 'retry',
  label: words('Check a company again', 'Conferir uma empresa de novo'),
  roles: ['operator'],
  input: fields({ company: companyField, month: pastMonthField }),
  output,
  async run(context: SiegContext, { company, month }) {
    const companies = await companiesOf(context.stored);
    if (!companies.some(({ taxId }) => taxId === company))
      throw invalidField('company', NOT_A_CLIENT);
    return { job: await context.startJob({ months: [month], companies: [company] }) };
  },
});

const adopt = defineAction({
  name: 'adopt',
  label: words('Adopt the existing archive', 'Adotar o arquivo existente'),
  roles: ['operator'],
  input: fields({ importedUntil: pastMonthField }),
  output,
  run: async (context: SiegContext, input) => ({ job: await context.startJob(input) }),
});

export const actions: Action<Settings, Secrets>[] = [retry, adopt];
