import { strToU8, zipSync } from 'fflate';
import type { Pack } from '../../core/authoring/pack';

export const zipOf = ({ files }: Pack): Buffer =>
  Buffer.from(zipSync(Object.fromEntries(files.map(({ name, text }) => [name, strToU8(text)]))));
