import type { Graph } from '../../model/graph';
import type { TraceNode } from '../../model/node';
import { among, mayHoldLookAlike, respell } from '../../text/look-alike';
import { CodedIds, isCoded } from './coded-ids';
import { withRanges, type Mention } from './mention';
import { NamedIds } from './named-ids';
import type { Passage } from './passages';
import { PlainIds } from './plain-ids';

const STORY =
  /\b(?:User Story|US)[ -]?(\d+)(?:[ ,/_-]+(?:AS|AC|(?:Acceptance )?Scenario)[ _-]?(\d+))?(?![\d.]\d)/gi;

/** Finds what a passage cites, in each of the ways that ids are written. */
export function mentionFinder(graph: Graph, nodes: readonly TraceNode[]): (passage: Passage) => Mention[] {
  const withId = nodes.filter(({ method }) => method !== 'openspec');
  const coded = new CodedIds(withId.filter(({ id }) => isCoded(id)));
  const plain = new PlainIds(withId.filter(({ id }) => !isCoded(id)));
  const named = new NamedIds(
    nodes.filter(({ method }) => method === 'openspec'),
    graph,
  );
  const hasStories = nodes.some(({ method, kind }) => method === 'spec-kit' && kind === 'story');

  const meaning = among(withId.map(({ id }) => id));
  const hasOddIds = withId.some(({ id }) => mayHoldLookAlike(id));

  return ({ text: written, isName, groupTitle }) => {
    const spelt = hasOddIds || mayHoldLookAlike(written) ? respell(written, meaning, 'code') : undefined;
    const meant = spelt?.text ?? written;
    const text = hasStories ? meant.replace(STORY, asStoryId) : meant;
    const codes = coded.mentionsIn(text, isName);
    for (const code of codes) code.misspelt = spelt?.respelt.find(({ at }) => at === code.at)?.written;
    // `req-1.2` is one id where such ids exist, and else Kiro's 1.2.
    const numbers = plain
      .mentionsIn(text, isName)
      .filter(({ at }) => !codes.some((code) => code.at <= at && at < code.at + code.written.length));
    return [...withRanges(text, codes), ...withRanges(text, numbers), ...named.mentionsIn(text, groupTitle)];
  };
}

/** As long as what it replaces, so that everything after it keeps its place. */
function asStoryId(written: string, story: string, scenario: string | undefined): string {
  if (scenario === undefined && !/^user/i.test(written)) return written;
  return `US${story}${scenario === undefined ? '' : `.${scenario}`}`.padEnd(written.length);
}
