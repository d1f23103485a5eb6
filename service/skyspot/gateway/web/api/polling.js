import { isContactLost } from "./contact.js";
import { ApiError } from "./requests.js";

export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Repeats `work` until the signal aborts. `onOutcome` gets each failure, or null. */
export async function poll(work, intervalMs, { signal, onOutcome } = {}) {
  while (!signal?.aborted) {
    try {
      // A hidden tab must still learn that contact is back, as changes wait for that.
      if (!document.hidden || isContactLost.value) await work();
      onOutcome?.(null);
    } catch (error) {
      if (error instanceof ApiError) onOutcome?.(error);
      else if (!signal?.aborted) reportError(error);
    }
    await pause(intervalMs);
  }
}
