// Whether the server is still heard. A link that hangs reports no error, so silence is timed.
import { Watched } from "./watched.js";

const LOST_AFTER_S = 6;
const GIVEN_UP_AFTER_S = 30;

export const isContactLost = new Watched(false);
let silentS = 0;
let waiting = new AbortController();

export function heard() {
  silentS = 0;
  isContactLost.set(false);
}

/** Aborts after so long a silence that no answer is expected any more. */
export const givingUp = () => waiting.signal;

// Ticks are counted, and not the clock, so that waking from sleep is not taken for silence.
setInterval(() => {
  if (document.hidden) return; // nothing is asked meanwhile
  isContactLost.set(++silentS >= LOST_AFTER_S);
  if (silentS % GIVEN_UP_AFTER_S) return;
  waiting.abort();
  waiting = new AbortController();
}, 1000);
