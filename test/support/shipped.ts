/** What the tests of the packages share. */
import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';

/** The checkout's own files as they are now, committed or not. */
export const checkoutFiles = () =>
  execFileSync('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], { encoding: 'utf8' })
    .split('\0')
    .filter((path) => path && statSync(path, { throwIfNoEntry: false })?.isFile());

/** A section's title, then words of its licence. These are easy to miss, being fonts or lying inside a library. */
const EMBEDDED = {
  Inter: /^@expo-google-fonts\/inter [^]*The Inter Project Authors[^]*SIL OPEN FONT LICENSE/,
  'JetBrains Mono': /^@expo-google-fonts\/jetbrains-mono [^]*Mono Project Authors[^]*SIL OPEN FONT LICENSE/,
  DejaVu: /^dejavu-fonts-ttf [^]*Bitstream Vera Fonts Copyright/,
  Codicons: /^monaco-editor [^]*Codicons[^]*Creative Commons Attribution/,
  SQLite: /^sql\.js [^]*Permission is hereby granted[^]*SQLite/,
};

/** Which of those a text of notices leaves out. */
export function missingNotices(text: string) {
  const sections = text.split(/\n\n={80}\n/);
  return Object.keys(EMBEDDED).filter((name) => !sections.some((section) => EMBEDDED[name].test(section)));
}
