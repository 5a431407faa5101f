import { speller } from '../spelling';

const ID = /^AC\d+$/;

export const spelt = speller(ID, 'document');
export const speltInTest = speller(ID, 'code');
