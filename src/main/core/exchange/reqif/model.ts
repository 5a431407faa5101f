/** A ReqIF file with its references to types, attributes and enumerations resolved to their names. */

export interface Value {
  name: string;
  text: string;
  /** A string or XHTML, as against a number, a date, a flag or a choice. */
  isProse: boolean;
}

export interface SpecObject {
  identifier: string;
  longName: string;
  description: string;
  type: string;
  values: Value[];
  /** The names of the pictures and files in its text. */
  embedded: string[];
}

export interface Outline {
  object: string;
  children: Outline[];
}

export interface Specification {
  name: string;
  values: Value[];
  children: Outline[];
}

export interface Relation {
  source: string;
  target: string;
  type: string;
  hasValues: boolean;
}

export interface ReqifDocument {
  title: string;
  objects: SpecObject[];
  relations: Relation[];
  specifications: Specification[];
}

/** The names that tools have agreed on. */
export const STANDARD = {
  id: 'ReqIF.ForeignID',
  title: 'ReqIF.Name',
  chapter: 'ReqIF.ChapterName',
  text: 'ReqIF.Text',
  prefix: 'ReqIF.Prefix',
  deleted: 'ReqIF.ForeignDeleted',
} as const;

/** What ReqIF has no place for. An object with a value for `heading` is one of ours, and is read with no guessing. */
export const OWN = {
  heading: 'Tracebench.Heading',
  tests: 'Tracebench.Tests',
  location: 'Tracebench.Location',
  /** All of an item's links, when one of them leads out of the file and so cannot be a relation. */
  links: 'Tracebench.Links',
  /** When the hierarchy cannot say it. */
  within: 'Tracebench.Within',
} as const;

/** Put before an attribute's name where that could be taken for one of the above. */
export const PLAIN_ATTRIBUTE = 'Tracebench.Attribute.';

export const valueOf = (values: readonly Value[], name: string): string | undefined =>
  values.find((value) => value.name === name)?.text;
