// Has the browser ask before a reload or a closed tab loses work.

const checks = new Set();

/** `check` is called when the user tries to leave, and says whether work would be lost. */
export const warnOnLeaving = (check) => checks.add(check);

addEventListener("beforeunload", (event) => {
  if ([...checks].some((check) => check())) event.preventDefault();
});
