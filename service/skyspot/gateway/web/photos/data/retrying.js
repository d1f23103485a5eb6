// Work that must outlast a lost connection or a busy server.
import { pause } from "../../api/polling.js";
import { ApiError } from "../../api/requests.js";
import { access } from "../../api/secrets.js";
import { warnOnLeaving } from "../../ui/leaving.js";

const PASSING_STATUSES = [undefined, 401, 408, 429, 502, 503, 504];
const [FIRST_PAUSE_MS, LONGEST_PAUSE_MS] = [500, 4000];

let underWay = 0;
warnOnLeaving(() => underWay > 0);

export const willPass = (error) =>
  error instanceof ApiError && PASSING_STATUSES.includes(error.status);

/** Repeats `work` after each failure that will pass. `onSetback` gets those, and may throw. */
export async function retrying(work, onSetback) {
  underWay++;
  try {
    for (let pauseMs = FIRST_PAUSE_MS; ; pauseMs = Math.min(2 * pauseMs, LONGEST_PAUSE_MS)) {
      try {
        if (!access.value.isLockedOut) return await work();
      } catch (error) {
        if (!willPass(error)) throw error;
        await onSetback?.(error);
      }
      await pause(pauseMs);
    }
  } finally {
    underWay--;
  }
}
