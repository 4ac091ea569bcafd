/** The button with which a person chooses the site's language for this browser, and their mails. */

import { patch } from "./client/api.js";
import { session } from "./client/session.js";
import { goTo, hasStorage, lasting, reload } from "./client/storage.js";
import { button } from "./dom/controls.js";
import { openDialog } from "./dom/dialogs.js";
import { h } from "./dom/elements.js";
import { LANGUAGE, t } from "./language.js";
import { LANGUAGES } from "./options.js";

const A_YEAR = 365 * 24 * 3600;
const CHOSEN = "ligretto.language";

export function languageButton() {
  /** @param {string[]} language Its code, and its name for itself. */
  const offer = ([code, name]) =>
    button(name, () => choose(code), code === LANGUAGE ? ".primary" : "", { lang: code });
  const open = () => openDialog(t("Language"), h("p.buttons", {}, LANGUAGES.map(offer)));
  return button(LANGUAGE.toUpperCase(), open, ".quiet.language", {
    "aria-label": `${t("Language")}: ${LANGUAGE.toUpperCase()}`,
  });
}

/** @param {string} language */
async function choose(language) {
  lasting.setItem(CHOSEN, language);
  if (session.user) await patch("/me", { language }).catch(() => {});
  if (!keepChosenLanguage()) reload();
}

/**
 * Tells the server of the choice, by a cookie that Safari would drop after a week unless it is set again.
 * Returns whether the page is in another language, and so is being loaded afresh.
 */
export function keepChosenLanguage() {
  const [chosen, address] = [lasting.getItem(CHOSEN), new URL(location.href)];
  if (!LANGUAGES.some(([code]) => code === chosen)) return false;
  if (hasStorage) {
    // biome-ignore lint/suspicious/noDocumentCookie: Safari 16 has no other way
    document.cookie = `language=${chosen}; Max-Age=${A_YEAR}; Path=/; SameSite=Lax`;
  }
  if (chosen === LANGUAGE) return false;
  // The address says it too, for a browser that takes no cookie.
  address.searchParams.set("language", String(chosen));
  goTo(address.href, true);
  return true;
}
