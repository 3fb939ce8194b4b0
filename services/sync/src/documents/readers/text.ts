import { loadTextDecoder, TableError } from '@catraca/tables';
import { ReadError, type Reader } from './reader.js';

const decodeText = await loadTextDecoder();

export const read: Reader = (file) => {
  try {
    return decodeText(file).split(/\r\n?|\n/);
  } catch (error) {
    // The decoder's other refusal gives advice on saving a spreadsheet, which does not apply.
    const namesLine = error instanceof TableError && error.said.code === 'line_garbled';
    throw namesLine ? new ReadError('unreadable', error.said) : error;
  }
};
