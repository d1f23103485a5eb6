// Turns what was dropped or chosen into the photos of a survey.

const SUFFIXES = [".jpg", ".jpeg", ".mpo", ".png", ".tif", ".tiff", ".webp", ".bmp"];

export const PHOTO_FILES = { multiple: true, accept: SUFFIXES.join(",") };
export const PHOTO_FOLDER = { webkitdirectory: true };

export const byName = (
  (collator) => (a, b) =>
    collator.compare(a.name, b.name)
)(new Intl.Collator("en", { numeric: true }));

const promised = (call) => new Promise((resolve, reject) => call(resolve, reject));

async function filesUnder(entry) {
  const name = entry.fullPath.slice(1);
  if (entry.isFile) return [{ name, file: await promised(entry.file.bind(entry)) }];
  const [reader, entries] = [entry.createReader(), []];
  for (let batch; (batch = await promised(reader.readEntries.bind(reader))).length;) {
    entries.push(...batch);
  }
  return (await Promise.all(entries.map(filesUnder))).flat();
}

/**
 * Resolves to `{title, photos, skipped}`, where a photo is `{name, file}`. Folders also hold logs
 * and videos, which are skipped. Call it during the drop: a transfer is emptied afterwards.
 */
export async function batchOf(files, transfer) {
  const entries = [...(transfer?.items ?? [])].map((item) => item.webkitGetAsEntry());
  const found = entries.some((entry) => entry?.isDirectory)
    ? (await Promise.all(entries.filter(Boolean).map(filesUnder))).flat()
    : files.map((file) => ({ name: file.webkitRelativePath || file.name, file }));
  const visible = found.filter(({ name }) => !name.includes("/.")).sort(byName);
  const isPhoto = ({ name }) =>
    !name.includes("/") || SUFFIXES.some((suffix) => name.toLowerCase().endsWith(suffix));
  const photos = visible.filter(isPhoto);

  const [first] = photos[0]?.name.split("/") ?? [];
  const isOneFolder = photos.every(({ name }) => name.startsWith(`${first}/`));
  const inFolder = ({ name, file }) => ({ name: name.slice(first.length + 1), file });
  return {
    title: isOneFolder || photos.length === 1 ? first : `${first} and ${photos.length - 1} more`,
    photos: isOneFolder ? photos.map(inFolder) : photos,
    skipped: visible.length - photos.length,
  };
}
