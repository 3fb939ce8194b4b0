import { loadTextDecoder, TableError } from '@catraca/tables';
import { UnreadableDocument, type Reader } from './reader.js';

const decodeText = await loadTextDecoder();

export const read: Reader = (file) => {
  try {
    return decodeText(file).split(/\r\n?|\n/);
  } catch (error) {
    // Its other message is advice on saving a spreadsheet.
    const namesLine = error instanceof TableError && error.message.startsWith('Line ');
    throw namesLine ? new UnreadableDocument(error.message) : error;
  }
};
