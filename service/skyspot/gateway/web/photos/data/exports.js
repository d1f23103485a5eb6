// Results as files, and as the command that gives them. A report is an API result with its `file`.

const COLUMNS = [
  ...["file", "label", "score", "x1", "y1", "x2", "y2"],
  ...["lat", "lon", "error_m", "length_m", "group"],
];

function csvCell(value) {
  if (typeof value !== "string") return value ?? "";
  // A spreadsheet would run it as a formula.
  const text = /^\s*[=+\-@]/.test(value) ? `'${value}` : value;
  return `"${text.replaceAll('"', '""')}"`;
}

function csv(reports) {
  const rows = reports.flatMap(({ file, detections }) =>
    detections.map((detection) => {
      const cells = { file, ...detection, ...detection.box, ...detection.position };
      return COLUMNS.map((column) => csvCell(cells[column]));
    }),
  );
  // The byte-order mark is how Excel knows that the names are UTF-8.
  return `\ufeff${[COLUMNS, ...rows].map((cells) => `${cells.join(",")}\r\n`).join("")}`;
}

function geojson(reports) {
  const features = reports.flatMap(({ file, detections }) =>
    detections.map(({ box, position, ...rest }) => ({
      type: "Feature",
      geometry: position && { type: "Point", coordinates: [position.lon, position.lat] },
      properties: { file, ...rest, ...box, error_m: position && position.error_m },
    })),
  );
  return JSON.stringify({ type: "FeatureCollection", features });
}

/** Each takes one report, or a list of them. */
export const FORMATS = {
  JSON: (reports) => JSON.stringify(reports, null, 2),
  CSV: (reports) => csv([reports].flat()),
  GeoJSON: (reports) => geojson([reports].flat()),
};

const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;

/** For a POSIX shell, in the photo's folder. It names the key's variable, and never the key. */
export function curlCommand(fileName, parameters, needsKey) {
  const url = new URL(`v1/detect?${new URLSearchParams(parameters)}`, location.href);
  const key = needsKey ? ' -H "Authorization: Bearer $SKYSPOT_API_KEY"' : "";
  return `curl${key} --data-binary ${quoted(`@./${fileName}`)} ${quoted(url.href)}`;
}
