const NAME_SEPARATOR = /::|\s[>›]\s|#(?<=\.\w+#)/;
const LINE_SUFFIX = /(?::|#L)(\d+)(?::\d+)?$/;

/** Splits an `automation.location`. A line number comes back as the name `:12`. */
export function parseLocation(location: string): { path: string; name?: string } {
  const written = location.trim().replace(/^`(.*)`$/, '$1');
  const separator = NAME_SEPARATOR.exec(written);
  const head = written.slice(0, separator?.index).trim();
  const name = separator ? written.slice(separator.index + separator[0].length).trim() : '';
  const path = pathSegments(head.replace(LINE_SUFFIX, '')).join('/');
  const rooted = /^[\\/]/.test(head) ? `/${path}` : path;
  if (name && !(separator?.[0] === '#' && /^L\d+$/.test(name))) return { path: rooted, name };
  const line = LINE_SUFFIX.exec(separator?.[0] === '#' ? written : head)?.[1];
  return line ? { path: rooted, name: `:${line}` } : { path: rooted };
}

/** The line that a name from `parseLocation` stands for, if it stands for one. */
export const lineNamedBy = (name: string): number | undefined =>
  /^:\d+$/.test(name) ? Number(name.slice(1)) : undefined;

export const pathSegments = (path: string): string[] =>
  path.split(/[\\/]/).filter((segment) => segment !== '' && segment !== '.');

/** A repository beside the workspace may have any name, `vendor` too. */
export const withinItsRepository = (path: string): string => path.replace(/^(?:\.\.\/)+[^/]+\//, '');
