import { cellText, isParagraph, shownText, standsOut, type Block } from './blocks';

const OPENING =
  /^(?:in witness|as witness|signed (?:by|for|on|at|in)\b|signed:|executed (?:as|by|on)\b|for and on behalf|this \w+ (?:has been|is) (?:entered into|executed|signed) on the|[[(]?signature pages? follows?|(?:(?:signatures?|signatories)(?: of the parties)?|(?:(?:адреса|реквизиты),? (?:и )?)*подписи сторон|(?:адреса и )?реквизиты сторон)[.:]?$)/i;
const LINE_TO_SIGN =
  /(?<!\p{L})(?:by|name|signature|signed|client|customer|supplier|vendor|contractor|director|подпись|заказчик|исполнитель|директор)[:\s]+(?:_{4}|\.{6})|^_{4}|____ ?\/|(?<!\p{L})М\. ?П\.|^signature:?$/iu;
const LONGEST_LINE = 120;

function isSignature(block: Block): boolean {
  const texts = isParagraph(block)
    ? [shownText(block)]
    : block.rows.flat(2).map((inner) => cellText([inner]));
  return texts.some((text) => OPENING.test(text) || (text.length < LONGEST_LINE && LINE_TO_SIGN.test(text)));
}

/** `For the Client:`, or the name of a party above its line. */
const namesParty = (block: Block | undefined) =>
  isParagraph(block) &&
  !block.label &&
  block.text.length < LONGEST_LINE &&
  (/^(?:For|От) .*[^.]$|^\p{Lu}\S*(?: \S+)?:$|(?:Ltd|Limited|LLC|Inc|GmbH)\.?$/u.test(block.text) ||
    (standsOut(block) && !/[.;]$/.test(block.text)));

/** Where the signature block starts in what follows a last clause; the length if there is none. */
export function signaturesStart(blocks: readonly Block[]): number {
  let start = blocks.findIndex(isSignature);
  if (start < 0) return blocks.length;
  while (namesParty(blocks[start - 1])) start--;
  return start;
}
