import { posix, resolve } from 'node:path';
import { Failure } from '../../core/failure';
import type { Credentials } from './types';

export interface HttpAddress {
  transport: 'http';
  /** Safe to store and to show. */
  url: string;
  /** A user name and password to offer. The password is empty where the URL had a name alone. */
  login?: { username: string; password: string };
}

export type Address = HttpAddress | { transport: 'ssh' | 'file'; url: string };

const HTTP = /^https?:/i;
const SCHEME = /^([a-z][a-z\d+.-]*):\/\//i;
const SCP_LIKE = /^[^/\\:]{2,}:/;
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

// Never quotes the address, since it may hold a token.
const invalid = () =>
  new Failure(
    'invalid-input',
    'That is not the address of a git repository.',
    'Give an https:// or ssh address, or the path of a folder.',
  );

export function parseAddress(written: string, credentials?: Credentials): Address {
  const text = written.trim();
  if (text === '' || /^-|^[\w+.-]*::|\p{Cc}/u.test(text)) throw invalid();
  if (HTTP.test(text)) return httpAddress(text, credentials);

  const scheme = SCHEME.exec(text)?.[1]?.toLowerCase();
  if (scheme === 'file') return { transport: 'file', url: text };
  if (scheme === 'ssh') return { transport: 'ssh', url: withoutCredentials(text) };
  if (scheme) throw invalid();
  return SCP_LIKE.test(text) ? { transport: 'ssh', url: text } : { transport: 'file', url: resolve(text) };
}

/** An ssh user name stays: it is part of the address and no secret. */
export function withoutCredentials(url: string): string {
  if (HTTP.test(url)) return url.replace(/\/\/[^/]*@/, '//').replace(/[?#].*/, '');
  return url.replace(/^([^/]+\/\/[^/:@]*):[^/]*@/, '$1@');
}

/** Reads a submodule's `./` or `../` address the way git does: from the parent's address, taken as a folder. */
export function relativeAddress(parent: Address, relative: string): string {
  const [, host = '', path = ''] = /^([^/]+:\/\/[^/]*|[^/\\:]{2,}:)?(.*)$/.exec(parent.url) ?? [];
  return host ? host + posix.join(path || '/', relative) : resolve(path, relative);
}

function httpAddress(text: string, credentials: Credentials | undefined): HttpAddress {
  const { url, user, password } = splitUrl(text);
  const address = { transport: 'http', url: url.origin + url.pathname.replace(/(?<!\/)\/+$/, '') } as const;
  const token = credentials?.token.trim() || password;
  if (!token && !user) return address;
  if (url.protocol === 'http:' && !LOOPBACK.test(url.hostname))
    throw new Failure(
      'invalid-input',
      `A token sent to ${url.origin} could be read on the way, so it was not sent.`,
      'Use the https:// address.',
    );
  // The big hosts take any user name with a personal token.
  return {
    ...address,
    login: { username: credentials?.username || user || 'x-access-token', password: token },
  };
}

function splitUrl(text: string) {
  try {
    const url = new URL(text);
    return { url, user: decodeURIComponent(url.username), password: decodeURIComponent(url.password) };
  } catch {
    throw invalid();
  }
}
