/**
 * What a package's own licence files leave out: its licence, where it ships none, and others' work inside it.
 * Each gets the standard text of its licence, under the copyright lines that the package's source gives.
 */
export const SUPPLEMENTS = {
  'clean-git-ref': [{ licence: 'Apache-2.0', credit: 'By Eli White' }],
  dfa: [{ licence: 'MIT', credit: 'By Devon Govett' }],
  diff3: [
    {
      licence: 'MIT',
      credit: [
        'Copyright (c) 2006, 2008 Tony Garnock-Jones',
        'Copyright (c) 2006, 2008 LShift Ltd.',
        'Copyright (c) 2013 Tatsuhiko Kubo',
      ].join('\n'),
    },
  ],
  docx: [
    { licence: 'MIT', credit: 'It includes nanoid.\nCopyright 2017 Andrey Sitnik' },
    {
      licence: 'MIT',
      credit: [
        'It includes code from Node.js.',
        'Copyright Joyent, Inc. and other Node contributors.',
        'Copyright (c) James Halliday',
      ].join('\n'),
    },
  ],
  'monaco-editor': [
    {
      licence: 'CC-BY-4.0',
      credit: 'It includes the Codicons font, unchanged.\nCopyright (c) Microsoft Corporation',
    },
    { licence: 'Apache-2.0', credit: 'It includes DOMPurify.\n(c) Cure53 and other contributors' },
  ],
  pako: [
    {
      licence: 'Zlib',
      credit: [
        'It includes a port of zlib.',
        '(C) 1995-2013 Jean-loup Gailly and Mark Adler',
        '(C) 2014-2017 Vitaly Puzrin and Andrey Tupitsin',
      ].join('\n'),
    },
  ],
  'react-compiler-runtime': [
    { licence: 'MIT', credit: 'Copyright (c) Meta Platforms, Inc. and affiliates.' },
  ],
  saxes: [
    { licence: 'ISC', credit: 'By Louis-Dominique Dubeau, after sax by Isaac Z. Schlueter and contributors' },
  ],
  'sql.js': [
    {
      licence: 'MIT',
      credit: [
        'Its WebAssembly holds SQLite, which is in the public domain, and the runtime of Emscripten.',
        'Copyright (c) Emscripten authors',
      ].join('\n'),
    },
  ],
};
