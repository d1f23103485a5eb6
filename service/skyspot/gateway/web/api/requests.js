// Calls to the public API. Paths are relative, so that a proxy may serve it under a prefix.
import { givingUp, heard, isContactLost } from "./contact.js";
import { forget, secretFor } from "./secrets.js";
import { forPeople } from "./wording.js";

const UNREACHABLE = "skyspot cannot be reached. Check that it is running, and the network.";
const NO_ANSWER = "skyspot did not answer. Check the network.";
const UNCONFIRMED = "skyspot did not answer, so this may or may not have been done.";
const NOT_SENT = "Contact is lost, so nothing was done. Try again when it is back.";
const READING_PATIENCE_MS = 120_000;

/** Options for a request that is repeated, and so had better fail than wait on a dead connection. */
export const POLLED = { patienceMs: 8000, cache: "no-store" };

/** Its message is for the user. It has no status if there was no answer. */
export class ApiError extends Error {
  constructor(message, status, code) {
    super(message);
    Object.assign(this, { status, code });
  }
}

const headersFor = (secret) => (secret ? { Authorization: `Bearer ${secret}` } : {});

function refusal(path, secret, status, problem) {
  if (status === 401) forget(path, secret);
  const message = forPeople(problem?.detail) ?? `The server answered with status ${status}.`;
  return new ApiError(message, status, problem?.type?.replace("urn:skyspot:", ""));
}

/** Reads the whole answer. It gives up after `patienceMs` in which no part of it came. */
async function exchange(path, { patienceMs, signal, ...options }) {
  const stall = new AbortController();
  const silence = AbortSignal.any([stall.signal, givingUp()]);
  let timer;
  function wait() {
    clearTimeout(timer);
    if (patienceMs) timer = setTimeout(() => stall.abort(), patienceMs);
  }
  try {
    wait();
    const signals = signal ? [signal, silence] : [silence];
    const response = await fetch(path, { ...options, signal: AbortSignal.any(signals) });
    heard();
    const [reader, chunks] = [response.body?.getReader(), []];
    for (let chunk; (chunk = (await reader?.read())?.value); chunks.push(chunk)) {
      heard();
      wait();
    }
    // A blob is kept by another process, which is slow for the many small answers.
    return new Response(chunks.length > 1 ? new Blob(chunks) : chunks[0], response);
  } catch {
    signal?.throwIfAborted();
    if (!silence.aborted) throw new ApiError(UNREACHABLE);
    throw new ApiError(options.method === "GET" ? NO_ANSWER : UNCONFIRMED);
  } finally {
    clearTimeout(timer);
  }
}

export async function request(path, { secret = secretFor(path), json, headers, ...options } = {}) {
  const method = options.method ?? (json ? "POST" : "GET");
  if (method !== "GET" && isContactLost.value) throw new ApiError(NOT_SENT);
  const response = await exchange(path, {
    method,
    body: json && JSON.stringify(json),
    headers: {
      ...headersFor(secret),
      ...(json && { "Content-Type": "application/json" }),
      ...headers,
    },
    patienceMs: method === "GET" && READING_PATIENCE_MS,
    ...options,
  });
  if (response.ok) return response;
  throw refusal(path, secret, response.status, await response.json().catch(() => null));
}

export async function requestJson(path, options) {
  return (await request(path, options)).json();
}

/** `fetch` cannot tell how much of a large file it has sent. */
export function upload(path, file, { onProgress, signal }) {
  return new Promise((resolve, reject) => {
    if (isContactLost.value) throw new ApiError(NOT_SENT);
    const secret = secretFor(path);
    const call = new XMLHttpRequest();
    call.open("POST", path);
    call.responseType = "json";
    for (const header of Object.entries(headersFor(secret))) call.setRequestHeader(...header);
    call.upload.onprogress = ({ loaded, total }) => {
      heard(); // an upload may fill the link, and hold up all other answers
      onProgress(loaded / total);
    };
    call.onload = () =>
      call.status < 300
        ? resolve(call.response)
        : reject(refusal(path, secret, call.status, call.response));
    call.onerror = () => reject(new ApiError(UNREACHABLE));
    call.onabort = () => reject(signal.aborted ? signal.reason : new ApiError(UNCONFIRMED));
    const abort = () => call.abort();
    const causes = [signal, givingUp()];
    for (const cause of causes) cause.addEventListener("abort", abort);
    call.onloadend = () => causes.forEach((cause) => cause.removeEventListener("abort", abort));
    call.send(file);
  });
}
