import { groupBy } from '../../collections';
import type { Section, SectionName } from '../../formats/renar/sections';
import type { TraceNode } from '../../model/node';
import { listed } from '../../phrases';
import type { Breach } from '../rule';
import type { Subject } from '../subject';

/** The sections that an artifact needs, each with the heading to ask for. */
export type Outline = Partial<Record<SectionName, string>>;

const PLACEHOLDER = /^(?:todo|tbd|<[^<>]*>)?[\s.…]*$/i;

/** What a reader sees under a heading: no comments, fence marks or further headings. */
export const contentOf = ({ lines }: Section): string =>
  lines
    .filter(({ inert, language, heading }) => !heading && (!inert || language !== undefined))
    .map(({ text }) => text)
    .join('\n');

export const isFilled = (section: Section): boolean =>
  !PLACEHOLDER.test(
    contentOf(section)
      .trim()
      .replace(/^[-*+]\s*/, ''),
  );

export const filledSection = (subject: Subject, node: TraceNode, name: SectionName): Section | undefined =>
  subject.sectionsOf(node).find((section) => section.name === name && isFilled(section));

/** One breach for all the sections that an artifact lacks or leaves empty. */
export function missingSections(
  subject: Subject,
  node: TraceNode,
  outline: Outline,
  mayBeEmpty: readonly SectionName[] = [],
): Breach[] {
  const byName = groupBy(subject.sectionsOf(node), ({ name }) => name);
  const absent: string[] = [];
  const empty: Section[] = [];
  for (const [name, heading] of Object.entries(outline) as [SectionName, string][]) {
    const sections = byName.get(name) ?? [];
    const [first] = sections;
    if (!first) absent.push(heading);
    else if (!mayBeEmpty.includes(name) && !sections.some(isFilled)) empty.push(first);
  }
  const faults = [
    ...(absent.length > 0 ? [`lacks ${named(absent)}`] : []),
    ...(empty.length > 0 ? [`has nothing in ${named(empty.map(({ heading }) => heading))}`] : []),
  ];
  if (faults.length === 0) return [];
  return [
    {
      node,
      line: empty[0]?.line ?? subject.lineOf(node, 'id'),
      message: `${node.id} ${faults.join(', and ')}.`,
    },
  ];
}

const named = (headings: string[]): string =>
  `the ${headings.length > 1 ? 'sections' : 'section'} ${listed(
    headings.map((heading) => `"${heading}"`),
    headings.length,
  )}`;
