import { catalogue } from '../i18n/catalogue.js';

/** What a column of a list can hold. */
export const lists = catalogue({
  invoiceKey: ['Invoice key', 'Chave da nota'],
  CnpjCpf: ['CNPJ or CPF', 'CNPJ ou CPF'],
  CPF: ['CPF', 'CPF'],
  treatedName: ['Preferred name', 'Nome preferido'],
  name: ['Name', 'Nome'],
  otherName: ['Company name', 'Razão social'],
});
