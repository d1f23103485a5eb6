// The service writes its messages for programmers. These are the same in the page's words.

const REWORDINGS = [
  [/There is no (\w+) \S+\. List them for their ids\./, "That $1 no longer exists."],
  [/Send it as a photo: .*/, "Drop it on Photos."],
  [/The upload is empty\. .*/, "The file is empty."],
  [
    /(The server has no model|There is no model) (\S+?)\.? .*\/v1\/models.*/,
    "There is no model $2.",
  ],
  [/Give (?:them as options|it as an option|\w+ as an option)\./, "Give the camera's pose."],
  [/\b\w+: Value error, (.)/g, (_, first) => first.toUpperCase()],
  [/\bheight_above_ground_m\b/g, "the height above ground"],
  [/\bhfov_deg\b/g, "the field of view"],
  [/\b(yaw|pitch|roll)_deg\b/g, "the $1"],
  [/\blat\b(?=[, .])/g, "the latitude"],
  [/\blon\b(?=[, .])/g, "the longitude"],
  [/\bmax_minutes\b/g, "the time limit"],
];
const FOR_PROGRAMS =
  /(^|\s)\/(v1|docs)\b|^List them\b|\bforce\b|\bin the query\b|\brequest's body\b/i;

export function forPeople(message) {
  if (!message) return message;
  const reworded = REWORDINGS.reduce((text, rewording) => text.replace(...rewording), message);
  const [cause, ...remedies] = reworded.split(/(?<=\.) (?=[A-Z])/);
  const kept = [cause, ...remedies.filter((sentence) => !FOR_PROGRAMS.test(sentence))];
  return kept.join(" ").replace(/(^|\. )the /g, "$1The ");
}
