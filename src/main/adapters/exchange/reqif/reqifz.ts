import { zipSync } from 'fflate';
import type { ReadCollection } from '../../../core/exchange/model';
import { readDocuments } from '../../../core/exchange/reqif/read-documents';
import { Failure } from '../../../core/failure';
import { counted, listed } from '../../../core/phrases';
import type { Zip } from '../zip';
import { parseReqif } from './parse-reqif';

/** macOS adds a `._` twin of each file to a zip. */
const isLitter = (name: string) => /(?:^|\/)(?:__MACOSX\/|\._|\.DS_Store$)/.test(name);
const isReqif = (name: string) => /\.reqif$/i.test(name);

export const holdsReqif = ({ names }: Zip): boolean => names.some(isReqif);

export async function readReqifz(file: string, zip: Zip): Promise<Omit<ReadCollection, 'format'>> {
  const names = zip.names.filter((name) => !isLitter(name));
  const files = [];
  for (const name of names.filter(isReqif)) {
    const bytes = await zip.read(name);
    if (bytes) files.push({ name: `${file}/${name}`, bytes });
  }
  if (files.length === 0)
    throw new Failure('invalid-file', `${file} holds no .reqif file.`, 'Export it again as ReqIF.', { file });

  const read = readDocuments(parseReqif(files));
  const others = names.filter((name) => !isReqif(name));
  if (others.length > 0)
    read.leftOut.push(`${counted(others.length, 'other file')} in the archive: ${listed(others, 5)}.`);
  return read;
}

/** A zip has no date before 1980. */
export const zipReqif = (reqif: Uint8Array, at: Date): Uint8Array =>
  zipSync({ 'requirements.reqif': reqif }, { mtime: Math.max(at.getTime(), Date.UTC(1980, 0, 2)) });
