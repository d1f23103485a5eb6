// Asks for a stream's pictures one at a time, so a slow link skips them and never falls behind.
import { pause } from "../api/polling.js";
import { ApiError, POLLED, request } from "../api/requests.js";

const RETRY_MS = 1000;

/** `{result, jpeg, next, capturedAt}` or null. That time is on the clock of `performance.now()`. */
export async function fetchSnapshot(streamId, query, signal) {
  const askedAt = performance.now();
  const path = `v1/streams/${streamId}/snapshot?${new URLSearchParams(query)}`;
  const response = await request(path, { ...POLLED, signal });
  if (response.status === 204) return null;
  const form = await response.formData();
  const read = async (part) => JSON.parse(await form.get(part).text());
  const [{ next, age_ms, waited_ms }, result] = await Promise.all(["about", "result"].map(read));
  // The two clocks may differ, so only spans are used. The request's way there counts as delay.
  return { result, jpeg: form.get("picture"), next, capturedAt: askedAt + waited_ms - age_ms };
}

/** Until the last. Failures are not reported: the section's polling meets the same ones. */
export async function* followSnapshots(streamId, { signal, isOver }) {
  for (let after = "0"; after && !signal.aborted;) {
    const wasOver = isOver();
    try {
      const snapshot = await fetchSnapshot(streamId, { after }, signal);
      if (snapshot && !signal.aborted) yield snapshot;
      after = !wasOver && (snapshot ? snapshot.next : after);
    } catch (error) {
      if (signal.aborted || error.status === 404) return;
      if (!(error instanceof ApiError)) throw error;
      await pause(RETRY_MS);
    }
  }
}
