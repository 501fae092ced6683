const TYPES: Record<string, string> = {pdf: "application/pdf", zip: "application/zip"};
/** Safari reads the file only after it has asked the user. */
const MILLISECONDS_TO_KEEP = 600_000;

export function download(name: string, bytes: Uint8Array<ArrayBuffer>): void {
  const href = URL.createObjectURL(new Blob([bytes], {type: TYPES[name.split(".").at(-1)!] ?? "application/octet-stream"}));
  Object.assign(document.createElement("a"), {href, download: name}).click();
  setTimeout(() => URL.revokeObjectURL(href), MILLISECONDS_TO_KEEP);
}

/** "Winter Sudoku!" is "winter-sudoku". */
export const fileNameOf = (title: unknown): string =>
  String(title ?? "").toLowerCase().match(/[\p{L}\p{M}\p{N}]{1,30}/gu)?.slice(0, 6).join("-") ?? "sudoku";
