/** Keeps credentials out of what is stored. */
import { maskOf, secretsAmong } from '../../core/testing/credentials';

/** Of a record. Its ids and hashes are left alone, whatever a password happens to be. */
const QUOTING_FIELDS = new Set(['command', 'message', 'reason', 'rationale', 'output', 'untracedFailures']);
const LONGEST_LINE = 1024 * 1024;

export const masker = () => maskOf(secretsAmong(process.env));

/** Plain data, masked in the fields that quote a command or its output. */
export function maskedRecord<T>(record: T): T {
  const mask = masker();
  const masked = (value: unknown): unknown =>
    Array.isArray(value) ? value.map(masked) : typeof value === 'string' ? mask(value) : value;
  return JSON.parse(
    JSON.stringify(record, (field, value: unknown) => (QUOTING_FIELDS.has(field) ? masked(value) : value)),
  ) as T;
}

/** Masks output a line at a time, since a chunk may end within a secret. Latin-1 leaves every other byte as it was. */
export class MaskedLines {
  readonly #mask = maskOf(secretsAmong(process.env).map((secret) => Buffer.from(secret).toString('latin1')));
  #unfinished = '';

  constructor(private readonly onLines: (bytes: Buffer) => void) {}

  write(chunk: Buffer): void {
    const text = chunk.toString('latin1');
    const end = text.lastIndexOf('\n') + 1;
    this.#unfinished += text.slice(0, end);
    if (end > 0 || this.#unfinished.length > LONGEST_LINE) this.flush();
    this.#unfinished += text.slice(end);
  }

  flush(): void {
    const lines = this.#unfinished;
    this.#unfinished = '';
    this.onLines(Buffer.from(this.#mask(lines), 'latin1'));
  }
}
