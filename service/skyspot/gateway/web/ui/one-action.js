// A double click, or a held Enter, presses a button once. By the second press another button may
// be in its place, such as Cancel where Resume was. The class `repeats` exempts a button.

function dropRepeat(event) {
  const isRepeat = event.detail > 1 || (event.repeat && event.key === "Enter");
  if (!isRepeat || !event.target.closest?.("button:not(.repeats, .repeats *, .tools *)")) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

for (const type of ["click", "keydown"]) addEventListener(type, dropRepeat, { capture: true });
