import { speller } from '../spelling';

const ID = /^(?:AC-\d+|FR|US)-\d+$/;

export const spelt = speller(ID, 'document');
export const speltInTest = speller(ID, 'code');
