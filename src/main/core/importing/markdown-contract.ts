import { textAt } from '../text/fields';
import { splitFrontMatter } from '../text/front-matter';
import { plainText, scanLines } from '../text/markdown';
import { parseYaml } from '../text/yaml';
import { listed } from '../phrases';
import type { ReadContract } from './contract';

/** Its text is kept as it is. Of its front matter only the name is: a status or a signature there is not ours to vouch for. */
export function readMarkdownContract(source: string, text: string): ReadContract {
  const head = splitFrontMatter(text);
  const parsed = head && parseYaml(head.yaml);
  const [fields, markdown] = head && parsed?.ok ? [parsed.fields, head.body] : [{}, text];
  const heading = scanLines(markdown).find((line) => line.heading)?.heading;
  const isTitle = heading?.level === 1 && !/^(?:§|\d+[.) ])/.test(heading.text);
  const others = Object.keys(fields).filter((name) => !/^(?:id|type|title)$/i.test(name));
  return {
    ...{ source, markdown, format: 'Markdown', id: textAt(fields, 'id'), notes: [] },
    title: textAt(fields, 'title') ?? (isTitle ? plainText(heading.text) : undefined),
    leftOut: others.length > 0 ? [`In its front matter: ${listed(others, 8)}.`] : [],
  };
}
