export const MEBIBYTE = 2 ** 20;

export const TABLE_LIMITS = {
  fileMebibytes: 32,
  /** Of one file inside a ZIP, and of a workbook's visible sheets together. */
  unpackedMebibytes: 256,
  filesInArchive: 1000,
  /** Empty ones included. No sheet holds more. */
  rows: 1_048_576,
  columns: 1000,
  rowCharacters: 65_536,
  /** How far down the header may be. */
  headerRows: 100,
  /** A workbook keeps its texts in one list, which has to be held in memory. */
  workbookTexts: 2_000_000,
  workbookCharacters: 32_000_000,
  mergedCells: 500_000,
  skippedRowsNamed: 1000,
  xmlDepth: 64,
} as const;
