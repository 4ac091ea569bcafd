/** A private site's code. A link can bring it, and this browser keeps it for registering later. */

import { form } from "../dom/controls.js";
import { openDialog } from "../dom/dialogs.js";
import { h } from "../dom/elements.js";
import { t } from "../language.js";
import { ownPages } from "../site.js";
import { codeOf, postAtOnce } from "./api.js";
import { lasting, showAddress } from "./storage.js";

const KEPT = "ligretto.code";

export function takeCodeFromLink() {
  const url = new URL(location.href);
  const code = new URLSearchParams(url.hash.slice(1)).get("code") ?? url.searchParams.get("code");
  if (!code) return;
  lasting.setItem(KEPT, code);
  url.searchParams.delete("code");
  showAddress(url.pathname + url.search);
}

/** Posts, and asks for the code if the site wants another. @param {string} route @param {object} body @returns {Promise<SignedIn>} */
export async function signUp(route, body) {
  const kept = lasting.getItem(KEPT);
  try {
    return await postAtOnce(route, kept ? { ...body, code: kept } : body);
  } catch (error) {
    if (codeOf(error) !== "code_required") throw error;
  }
  lasting.removeItem(KEPT);
  return new Promise((resolve, reject) => {
    /** @param {Record<string, string>} fields */
    async function send({ code }) {
      resolve(await postAtOnce(route, { ...body, code }));
      lasting.setItem(KEPT, code);
      dialog.close();
    }
    const input = h("input", {
      name: "code",
      required: true,
      maxlength: 100,
      autocapitalize: "none",
    });
    const dialog = openDialog(
      t("This site is private"),
      form(
        send,
        h("label", {}, t("Sign-up code"), input),
        h("p.hint.own-pages", {}, t("Ask whoever sent you here."), " ", ownPages()),
        h("button.primary", {}, t("Go on")),
      ),
    );
    dialog.addEventListener("close", () =>
      reject(new Error(t("This site needs its sign-up code."))),
    );
  });
}
