/** In the order in which a tie is settled. Behavioral is the default. */
const SIGNALS = {
  api: /\b(?:status codes?|responses?|endpoints?|headers?)\b/gi,
  ui: /\b(?:displays?|shows?|pages?|renders?|layouts?)\b/gi,
  error: /\b(?:error messages?|invalid|fails? gracefully)\b/gi,
  performance: /\b(?:within \d[\d.,]* ?(?:ms|milliseconds?|s|seconds?)|rate limit(?:s|ed)?|time-?outs?)\b/gi,
  config: /\b(?:config(?:uration)?s?|environments?|settings?)\b/gi,
  data: /\b(?:transforms?|converts?|output matches)\b/gi,
  contract: /\b(?:schemas?|types?|interfaces?|signatures?|shapes?)\b/gi,
  behavioral: /\bwhen\b(?=.*\bthen\b)|\b(?:should return|must validate)\b/gi,
};

export type CriterionType = keyof typeof SIGNALS;
export const CRITERION_TYPES = Object.keys(SIGNALS) as [CriterionType, ...CriterionType[]];

export const typeNamed = (written = ''): CriterionType | undefined => {
  const word = /[a-z]+/.exec(written.toLowerCase())?.[0] ?? '';
  return CRITERION_TYPES.find((type) => word.replace('behavioural', 'behavioral').startsWith(type));
};

/** The type with the most signal words in the text, and those words. */
export function suggestType(text: string): { type: CriterionType; signals: string[] } {
  const [best] = CRITERION_TYPES.map((type) => ({
    type,
    signals: [...(text.match(SIGNALS[type]) ?? [])],
  })).sort((a, b) => b.signals.length - a.signals.length);
  return best?.signals.length ? best : { type: 'behavioral', signals: [] };
}
