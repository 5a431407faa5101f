import { createHash } from 'node:crypto';
import { closeSync, openSync, writeFileSync } from 'node:fs';
import { StringDecoder } from 'node:string_decoder';
import { Failure } from '../../core/failure';
import { stripAnsi } from '../../core/testing/message';
import { explainFileError } from '../files/errors';

const MIB = 1024 * 1024;
const LOG_HEAD = 15 * MIB;
const LOG_TAIL = MIB;
const BATCH_MS = 50;
const BATCH_LIMIT = 256 * 1024;
// eslint-disable-next-line no-control-regex -- terminal escapes are made of control characters
const UNFINISHED_ESCAPE = /\x1b(?:\[[0-?]{0,64}|\][^\x07\x1b\n]{0,2048}\x1b?|[ -/]?)$/;

/** A run's log. Of very long output it keeps the start and the end, where the failures are summed up. */
export class Log {
  private readonly descriptor: number;
  private readonly hash = createHash('sha256');
  private readonly tail: Buffer[] = [];
  private tailSize = 0;
  private received = 0;

  constructor(private readonly file: string) {
    this.descriptor = this.attempt(() => openSync(file, 'w'));
  }

  write(chunk: Buffer): void {
    const room = Math.max(0, LOG_HEAD - this.received);
    this.received += chunk.length;
    if (room > 0) this.store(chunk.subarray(0, room));
    if (room >= chunk.length) return;
    this.tail.push(chunk.subarray(room));
    this.tailSize += chunk.length - room;
    while (this.tailSize - (this.tail[0]?.length ?? 0) >= LOG_TAIL)
      this.tailSize -= this.tail.shift()?.length ?? 0;
  }

  /** Returns the SHA-256 of the file's bytes. */
  close(): string {
    try {
      const tail = Buffer.concat(this.tail).subarray(-LOG_TAIL);
      const omitted = this.received - LOG_HEAD - tail.length;
      if (omitted > 0) this.store(Buffer.from(`\n[Tracebench left out ${omitted} bytes of output here.]\n`));
      this.store(tail);
      return this.hash.digest('hex');
    } finally {
      closeSync(this.descriptor);
    }
  }

  private store(bytes: Buffer): void {
    this.attempt(() => writeFileSync(this.descriptor, bytes));
    this.hash.update(bytes);
  }

  private attempt<T>(action: () => T): T {
    try {
      return action();
    } catch (error) {
      throw new Failure(
        'file-system',
        `The log cannot be written. ${(explainFileError(error) as Error).message}`,
        'Check the free space and the permissions of its folder.',
        { file: this.file },
      );
    }
  }
}

/** Turns output into plain text, a batch at a time, however characters and escapes fall across chunks. */
export class LiveOutput {
  private readonly decoder = new StringDecoder();
  private pending = '';
  private timer?: NodeJS.Timeout;

  constructor(private readonly onOutput: (text: string) => void) {}

  write(chunk: Buffer): void {
    this.pending += this.decoder.write(chunk);
    this.timer ??= setTimeout(() => this.flush(), BATCH_MS);
  }

  close(): void {
    clearTimeout(this.timer);
    this.pending += this.decoder.end();
    this.flush();
  }

  private flush(): void {
    const notice =
      this.pending.length > BATCH_LIMIT ? '\n[Output is too fast to show in full. See the log.]\n' : '';
    const batch = this.pending.slice(-BATCH_LIMIT);
    this.pending = UNFINISHED_ESCAPE.exec(batch)?.[0] ?? '';
    this.timer = undefined;
    const text = notice + stripAnsi(batch.slice(0, batch.length - this.pending.length));
    if (text) this.onOutput(text);
  }
}
