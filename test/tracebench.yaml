version: 1
requirements:
  - files: PROMISES.md
    ids: ['PROMISE-#']
