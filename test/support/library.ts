/** A fictional lending library: a vendor's repository that knows nothing of Tracebench, and its contract. */
import { wordContract, type WordClause } from './word';

export const LIBRARY = {
  'package.json': '{ "name": "library", "type": "module", "scripts": { "test": "node --test" } }\n',
  'loans.js': `export const dueDay = (day) => day + 21;
export const mayBorrow = (held) => held < 5;
export const fine = (daysLate) => Math.min(daysLate * 20, 500);
`,
  'test/loans.test.js': `import assert from 'node:assert';
import { describe, it } from 'node:test';
import { dueDay, fine, mayBorrow } from '../loans.js';

describe('loans', () => {
  it('makes a loan due after 21 days', () => {
    assert.equal(dueDay(1), 22);
  });
  it('refuses a member who holds five books', () => {
    assert.equal(mayBorrow(5), false);
  });
});

describe('fines', () => {
  it('charges 20 cents for each late day', () => {
    assert.equal(fine(3), 60);
  });
  it('caps the fine at five euros', () => {
    assert.equal(fine(99), 500);
  });
});
`,
};

export const DUE = 'test/loans.test.js::loans::makes a loan due after 21 days';

export const CLAUSES: WordClause[] = [
  { level: 0, heading: true, text: 'Definitions' },
  { level: 1, text: '“Member” means a person who has a library card.' },
  { level: 1, text: '“Day” means a calendar day.' },
  { level: 0, heading: true, text: 'Loans' },
  { level: 1, text: 'A loan shall be due 21 days after the book is lent.' },
  { level: 1, text: 'The system shall refuse a further loan to a Member who holds five books.' },
  { level: 0, heading: true, text: 'Fines' },
  { level: 1, text: 'The system shall charge 20 cents for each Day that a book is late.' },
  { level: 1, text: 'The printed receipt shall show the name of the branch.' },
];

export const libraryContract = (clauses = CLAUSES) =>
  wordContract({ title: 'Lending system agreement (fictional)', clauses });

export const libraryAmendment = () =>
  wordContract({
    title: 'Amendment No. 1 (fictional)',
    clauses: [
      {
        level: 0,
        text: 'Clause 2.1 is replaced: a loan shall be due after three weeks, as clause 1.2 counts them.',
      },
      { level: 0, text: 'All other terms stay in force.' },
    ],
  });

export const LIBRARY_TABLE = `Lending system, fictional;;;;
;;;;
ID;Title;Description;Parent;Status
LIB-1;Lending;Members can borrow books.;;Verified
LIB-2;Loan period;A loan is due after 21 days.;LIB-1;Verified
LIB-3;Loan limit;A member holds five books at most.;LIB-1;Draft
`;
