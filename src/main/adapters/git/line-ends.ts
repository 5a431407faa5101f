import { isOn, type Config } from './config';

/** A line of .gitattributes that has a say in line ends. */
export const LINE_END_RULE = /\s-?(text|eol|crlf)\b/;

export const hasAutocrlf = (config: Config): boolean =>
  isOn(config.get('core.autocrlf')) || config.get('core.autocrlf') === 'input';

/** A text as git stores it when it converts line ends. Anything else comes back as it is. */
export const withLineFeeds = (content: Buffer): Buffer =>
  content.includes(0) || !content.includes('\r\n')
    ? content
    : Buffer.from(content.toString('latin1').replaceAll('\r\n', '\n'), 'latin1');
