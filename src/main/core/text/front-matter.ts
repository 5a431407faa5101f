export interface FrontMatter {
  yaml: string;
  /** The line of the file, from 1, on which `yaml` starts. */
  yamlLine: number;
  body: string;
  bodyLine: number;
}

/** Blank lines, HTML comments and `# path/to/file.md` comments may come before the opening dashes. */
const OPENING = /^(?:\s|<!--(?:(?!-->)[^])*-->|#[ \t]*\S+\.(?:md|ya?ml)(?=\s))*(?<![^\n\uFEFF])---[^\S\n]*\n/;
const CLOSING = /^(?:---|\.\.\.)[^\S\n]*(?:\n|(?![^]))/m;
const LONGEST_PREAMBLE = 4096;

function lineBreaks(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

/** Undefined when the text has no front matter, or never closes it. */
export function splitFrontMatter(text: string): FrontMatter | undefined {
  const opening = OPENING.exec(text.slice(0, LONGEST_PREAMBLE))?.[0];
  if (opening === undefined) return undefined;
  const rest = text.slice(opening.length);
  const closing = CLOSING.exec(rest);
  if (!closing) return undefined;
  const yaml = rest.slice(0, closing.index);
  const yamlLine = lineBreaks(opening) + 1;
  const body = rest.slice(closing.index + closing[0].length);
  return { yaml, yamlLine, body, bodyLine: yamlLine + lineBreaks(yaml) + 1 };
}

/** The fields of a file wherever they stand: as front matter, as bare YAML, or as the whole of a YAML file. */
export const splitFields = (file: string, text: string): FrontMatter | undefined =>
  splitFrontMatter(text) ?? (/\.ya?ml$/i.test(file) ? allYaml(text) : bareYaml(text));

const YAML_LINE = /^(?:$|[\s#}\]]|- |["']?[a-z][\w.-]*["']?:(?:\s|$))/;
const NAMES_AN_ARTIFACT = /^(?:id|set-version|set_version):/m;

const allYaml = (yaml: string): FrontMatter => ({ yaml, yamlLine: 1, body: '', bodyLine: 1 });

/** The guides print fields without the dashes around them. They end where Markdown begins. */
function bareYaml(text: string): FrontMatter | undefined {
  if (!NAMES_AN_ARTIFACT.test(text)) return undefined;
  const lines = text.split('\n');
  const first = lines.findIndex((line) => /^[^\s#]/.test(line));
  if (!/^[a-z][\w.-]*:/.test(lines[first] ?? '')) return undefined;
  const found = lines.findIndex((line, index) => index > first && startsMarkdown(line, lines[index - 1]));
  const end = found < 0 ? lines.length : found;
  const yaml = lines.slice(0, end).join('\n');
  if (!NAMES_AN_ARTIFACT.test(yaml)) return undefined;
  const bodyStart = lines[end]?.startsWith('---') ? end + 1 : end;
  return { yaml, yamlLine: 1, body: lines.slice(bodyStart).join('\n'), bodyLine: bodyStart + 1 };
}

const startsMarkdown = (line: string, previous = ''): boolean =>
  /^(?:##|---|# [A-Z]+-\S*\d)/.test(line) || (!previous.trim() && !YAML_LINE.test(line));
