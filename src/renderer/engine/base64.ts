/** A browser gives no path, so a file's content travels. */
export const base64Of = (blob: Blob) =>
  new Promise<string>((done, fail) => {
    const reader = new FileReader();
    reader.onload = () => done((reader.result as string).split(',')[1] ?? '');
    reader.onerror = () => fail(reader.error ?? new Error());
    reader.readAsDataURL(blob);
  });

export const bytesOf = (base64: string): Blob =>
  new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]);
