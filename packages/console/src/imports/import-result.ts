export type Kind = 'students' | 'rooms';

export interface Place {
  sheet?: string;
  row: number;
}

export interface Change {
  action: 'created' | 'updated' | 'deactivated';
  key: string;
  name: string;
  fields?: string[];
}

export interface ImportResult {
  created: number;
  updated: number;
  unchanged: number;
  deactivated?: number;
  rejected: (Place & { reason: string })[];
  overruled: (Place & { reason: string })[];
  changes: Change[];
  spared?: { key: string; name: string }[];
  columns: { used: string[]; ignored: string[]; fields: { heading: string; field: string }[] };
  sheets: { read: string[]; reasons: { sheet: string; reason: string }[] };
  skippedRows: (Place & { text: string })[];
}

/** The field of each heading. Null for a column that is ignored. */
export type Assignment = Record<string, string | null>;
