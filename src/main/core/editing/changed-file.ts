export interface ChangedFile {
  file: string;
  repository: string;
  fate: 'added' | 'changed' | 'deleted';
  /** It is the product's own code. */
  implementation: boolean;
  /** The tag that a commit of it needs, and why. */
  needs?: { tag: string; why: string };
}
