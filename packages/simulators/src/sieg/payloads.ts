import { PARTY_NAME, type SiegDocument, type SiegType } from './documents.js';

export const base64 = (bytes: Buffer): string => bytes.toString('base64');

/** Written as a stream, which leaves the sizes in the local headers at zero. */
export async function zipOf(xmls: Buffer[]): Promise<Buffer> {
  const { Zip, ZipDeflate } = await import('fflate');
  const parts: Uint8Array[] = [];
  const zip = new Zip((_error, part) => parts.push(part));
  xmls.forEach((xml, index) => {
    const entry = new ZipDeflate(`${index}.xml`);
    zip.add(entry);
    entry.push(xml, true);
  });
  zip.end();
  return Buffer.concat(parts);
}

/** As SIEG writes them: numbers where it can, which lose their leading zeros. */
const taxIdCell = (id = ''): string | number => (/^\d+$/.test(id) ? Number(id) : id);

export async function workbookOf(type: SiegType, documents: SiegDocument[]): Promise<Buffer> {
  const { default: writeXlsx } = await import('write-excel-file/node');
  const parties =
    type === 'NFe' ? ['CNPJ_CPF_CnpjEmit'] : ['CNPJ_CPF_Emitente', 'CNPJ_CPF_Tomador'];
  const rows = documents.map(({ key, issuedAt, recipient, issuer, taker, amount }) => [
    key,
    issuedAt.slice(0, 10).split('-').reverse().join('/'),
    ...[recipient, issuer, taker].slice(0, 1 + parties.length).map(taxIdCell),
    PARTY_NAME,
    amount,
  ]);
  // The last two are known only from the export of SIEG's website.
  const headings = ['Chave', 'Dt_Emissao', 'CNPJ_CPF_Dest', ...parties, 'Razão Soc. Emit', 'Valor'];
  return writeXlsx([headings, ...rows]).toBuffer();
}
