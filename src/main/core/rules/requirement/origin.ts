import type { TraceNode } from '../../model/node';
import { flagAt, wordAt } from '../../text/fields';
import { has } from '../artifact/fields';

/** It describes a detail that arose in the code, so the contract is not its source (RENAR §6.13). */
export const isBornInCode = ({ fields }: TraceNode): boolean =>
  wordAt(fields, 'source') === 'implementation-originated' ||
  (flagAt(fields, 'source.implementation-originated') ?? has(fields, 'source.implementation-originated'));
