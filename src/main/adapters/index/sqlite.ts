import initSqlJs from 'sql.js';
import wasmDataUrl from 'sql.js/dist/sql-wasm.wasm?inline';
import { lazy } from '../../core/memoise';

export const wasmBinary = lazy(
  () => new Uint8Array(Buffer.from(wasmDataUrl.slice(wasmDataUrl.indexOf(',') + 1), 'base64')).buffer,
);

export const sqlite = lazy(() => initSqlJs({ wasmBinary: wasmBinary() }));
