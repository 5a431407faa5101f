import type { Files } from './renar';

/** A copy of a project's files, to be edited by a test. An edit that would change nothing throws. */
export class SoundFiles {
  readonly #files: Files;

  constructor(files: Files) {
    this.#files = { ...files };
  }

  write(file: string, text: string) {
    this.#files[file] = text;
    return this;
  }

  replace(file: string, from: string | RegExp, to: string) {
    const edited = this.#files[file]?.replace(from, to);
    if (edited === this.#files[file]) throw new Error(`${file} does not hold ${from}`);
    return this.write(file, edited);
  }

  remove(file: string) {
    if (!(file in this.#files)) throw new Error(`There is no ${file}`);
    Reflect.deleteProperty(this.#files, file);
    return this;
  }

  files(): Files {
    return { ...this.#files };
  }
}
