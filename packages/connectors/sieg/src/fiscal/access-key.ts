import { isCnpj, isCpf } from '@catraca/connector-kit/fiscal';

/** By IBGE's code. */
const STATES: Record<string, string> = {
  ...{ 11: 'RO', 12: 'AC', 13: 'AM', 14: 'RR', 15: 'PA', 16: 'AP', 17: 'TO' },
  ...{ 21: 'MA', 22: 'PI', 23: 'CE', 24: 'RN', 25: 'PB', 26: 'PE', 27: 'AL', 28: 'SE', 29: 'BA' },
  ...{ 31: 'MG', 32: 'ES', 33: 'RJ', 35: 'SP', 41: 'PR', 42: 'SC', 43: 'RS' },
  ...{ 50: 'MS', 51: 'MT', 52: 'GO', 53: 'DF' },
};

export type KeyFacts = Record<'uf' | 'issuer' | 'series' | 'number', string>;

/** What an access key tells of its document. */
export function factsOfKey(key: string): KeyFacts {
  const [state, issuer] = [key.slice(0, 2), key.slice(6, 20)];
  // A person's CPF is padded with zeros to the length of a CNPJ.
  const isPerson = !isCnpj(issuer) && issuer.startsWith('000') && isCpf(issuer.slice(3));
  return {
    uf: STATES[state] ?? state,
    issuer: isPerson ? issuer.slice(3) : issuer,
    series: String(Number(key.slice(22, 25))),
    number: String(Number(key.slice(25, 34))),
  };
}
