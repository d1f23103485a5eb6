// Has the browser ask before a reload or a closed tab loses work.

const checks = new Set();

export const wouldLoseWork = () => [...checks].some((check) => check());

/** `check` is called when the user tries to leave, and says whether work would be lost. */
export const warnOnLeaving = (check) => checks.add(check);

addEventListener("beforeunload", (event) => wouldLoseWork() && event.preventDefault());
