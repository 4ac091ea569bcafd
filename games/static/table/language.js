/**
 * Words in the page's language. A sentence is written whole, in English, with `{named}` places.
 * `ligretto update_catalogues` finds each one that is passed as a literal to a function here.
 */

/** @typedef {Record<string, string | number>} Places */

/** The script before this one sets it. @type {{formFor: (count: number) => number, sentences: Record<string, string | string[] | undefined>}} */
const catalogue = Reflect.get(globalThis, "catalogue") ?? { formFor: () => 0, sentences: {} };
const PLACE = /\{(\w+)\}/;

export const LANGUAGE = globalThis.document?.documentElement.lang || "en";
/** The browser's own variant of the language, such as `en-GB`, decides how dates are written. */
export const LOCALE =
  globalThis.navigator?.languages?.find((each) => each.split("-")[0] === LANGUAGE) ?? LANGUAGE;

/** With a true minus sign. @param {number} number @param {Intl.NumberFormatOptions} [options] */
export const numberText = (number, options) =>
  number.toLocaleString(LOCALE, options).replace("-", "−");

/** @param {string} sentence @param {Places} [places] */
export const t = (sentence, places) => tParts(sentence, places).join("");

/** For a sentence whose form depends on its `{count}`. @param {string} one @param {string} many @param {number} count @param {Places} [places] */
export function tn(one, many, count, places) {
  const forms = catalogue.sentences[one];
  const form = Array.isArray(forms) && forms[catalogue.formFor(count)];
  return filled(form || (count === 1 ? one : many), { count, ...places }).join("");
}

/** For a sentence with elements in its places, such as a link. @param {string} sentence @param {Record<string, string | number | Node>} [places] */
export function tParts(sentence, places = {}) {
  const translated = catalogue.sentences[sentence];
  return filled((typeof translated === "string" && translated) || sentence, places);
}

/** @param {string} sentence @param {Record<string, string | number | Node>} places */
function filled(sentence, places) {
  return sentence.split(PLACE).map((part, index) => {
    const value = index % 2 ? places[part] : part;
    return typeof value === "number" ? numberText(value) : value;
  });
}
