import type { Finding } from '../../core/model/finding';
import type { RecordsFolder } from '../records/folder';
import type { Past } from '../workspace/past';
import type { Snapshot } from '../workspace/snapshot';

export interface FactSources {
  snapshot: Snapshot;
  records: RecordsFolder;
  past: Past;
}

/** What a method's rules and gates need beyond its files. */
export interface Read<Facts> {
  facts: Facts;
  findings: Finding[];
}
