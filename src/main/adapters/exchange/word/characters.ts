/** Characters whose meaning is in their font or their position, as plain Unicode. */
const pairs = (from: string, to: string) => new Map(Array.from(from, (sign, at) => [sign, to.charAt(at)]));

const SYMBOL = pairs('£³¹±´¸°»¥®¬·-abdelmpsDSWÒÓÔ', '≤≥≠±×÷°≈∞→←•−αβδελμπσΔΣΩ®©™');
const WINGDINGS = pairs('üûþý¨oq§·Ÿlàè', '✓✗☑☒☐☐☐▪•••→→');
const SHIFTED = new Map([
  ['superscript', pairs('0123456789+-−', '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻')],
  ['subscript', pairs('0123456789+-−', '₀₁₂₃₄₅₆₇₈₉₊₋₋')],
]);

/** Symbol fonts keep their signs at the codes of ordinary letters, or at those codes in the private area. */
export function symbolOf(font: string, code: number): string | undefined {
  const sign = String.fromCharCode(code & 0xff);
  if (/^wingdings$/i.test(font)) return WINGDINGS.get(sign);
  if (!/^symbol$/i.test(font)) return undefined;
  return SYMBOL.get(sign) ?? (/[\d !#%&()+,./:;<=>?[\]]/.test(sign) ? sign : undefined);
}

/** A raised 6 after 10 must not read as 106. */
export function shifted(text: string, position: string | undefined): string {
  const signs = SHIFTED.get(position ?? '');
  return signs ? text.replace(/[\d+−-]/g, (sign) => signs.get(sign) ?? sign) : text;
}
