import type { MarkedContract } from '../../core/word/model';

export function readWord(name: string, bytes: Buffer, { amendment = false } = {}): Promise<MarkedContract> {
  return Promise.reject(new Error(JSON.stringify([name, bytes.length, amendment])));
}
