/** What a site with a sign-up code shows to someone who is not signed in. */

import { reload } from "../client/storage.js";
import { button, form } from "../dom/controls.js";
import { fill, h } from "../dom/elements.js";
import { t } from "../language.js";
import { nameField } from "../lobby/fields.js";
import { becomePlayer } from "./guest.js";
import { openRegister, openSignIn } from "./sign-in.js";

/** The address stays, so a link to a game or a club still leads there. @param {HTMLElement} main */
export function showPrivateSite(main) {
  /** @param {Record<string, string>} fields */
  const enter = ({ guest }) => becomePlayer(guest).then(() => reload());
  fill(
    main,
    h(
      "section.panel.narrow",
      {},
      h("h1", {}, t("Members only")),
      h("p", {}, t("Come in as a guest with this site’s sign-up code, or sign in.")),
      form(enter, nameField(), h("button.primary", {}, t("Come in"))),
      h(
        "p.buttons",
        {},
        button(t("I have an account"), openSignIn),
        button(t("Make an account"), openRegister),
      ),
    ),
  );
}
