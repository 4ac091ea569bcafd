/** Shows a sentence in a browser that cannot run the table. It is no module, and keeps to old syntax. */

function sayTooOld() {
  const sentence = /** @type {HTMLElement} */ (document.getElementById("too-old"));
  sentence.hidden = false;
}

// The styles' ranges came last, with Safari 16.4.
if (!matchMedia("(width >= 0px)").matches || !("toSorted" in [])) sayTooOld();
addEventListener("error", (event) => event.error instanceof SyntaxError && sayTooOld());
