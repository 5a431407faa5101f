/** What a value looks like, where the file does not say what it is. */

export const looksLikeId = (text: string): boolean =>
  text.length <= 40 && /\d/.test(text) && !/\s/.test(text);

const DEMANDS =
  /(?<!\p{L})(?:shall|must|should|will|долж(?:ен|н\p{L})|необходимо|muss|müssen|soll\p{L}*)(?!\p{L})/iu;

/** Taking a claim for a heading would hide that nothing tests it, so any such word rules a heading out. */
export const makesClaim = (text: string): boolean => DEMANDS.test(text);

/** A heading has a name and no more. */
export const canBeHeading = (title: string, text: string): boolean =>
  (!title || !text || title === text) && !makesClaim(title || text);

/** Numbered, in capitals or before a colon. */
export const isSetAsHeading = (text: string): boolean =>
  /^\d+(?:\.\d+)*\.?\s|:$/.test(text) || (text === text.toUpperCase() && text !== text.toLowerCase());

export const looksLikeHeading = (text: string): boolean =>
  text.length <= 80 && text.split(/\s+/).length <= 7 && !/\n|[.!?;]$/.test(text) && !makesClaim(text);

export const isHeadingKind = (kind: string): boolean =>
  /^(?:heading|section|chapter|folder|set|заголовок|раздел|глава|überschrift|kapitel|abschnitt)$/i.test(
    kind.trim(),
  );

export const isYes = (text: string): boolean => /^(?:yes|y|true|1|x|да|истина|ja|wahr)$/i.test(text.trim());
