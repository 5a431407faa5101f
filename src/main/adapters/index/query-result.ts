export interface QueryResult {
  columns: string[];
  rows: (string | number | null)[][];
  /** There were more rows than the limit. */
  truncated: boolean;
}
