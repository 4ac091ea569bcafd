/** Sets up what every page shares, and then shows the screen that the server has named. */

import { showPrivateSite } from "./account/private-site.js";
import { keepChosenLanguage } from "./choosing-a-language.js";
import { codeOf, isEmbedded } from "./client/api.js";
import { followNotices } from "./client/notices.js";
import {
  checkSession,
  reloadWhenAnotherTabSignsIn,
  SIGNED_OUT,
  session,
} from "./client/session.js";
import { takeCodeFromLink } from "./client/sign-up-code.js";
import { carryValuesAlong } from "./client/storage.js";
import { notify, sayWhyHere } from "./dom/banners.js";
import { h } from "./dom/elements.js";
import { showHeader } from "./header.js";
import { t } from "./language.js";
import { showWhatNeedsMe } from "./needs-me.js";
import { SITE } from "./options.js";
import { takeDroppedRecords } from "./replay/importing.js";
import { screens } from "./screens.js";

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
/** Null on a page that the server has drawn itself. @type {{module: string, function: string, is_open: boolean, parts: string[]} | null} */
const screen = JSON.parse(document.getElementById("screen")?.textContent ?? "null");
const exported = screens[screen?.module ?? ""];

async function setUp() {
  carryValuesAlong();
  // The page is about to be replaced, so nothing more is done on it.
  if (keepChosenLanguage()) await new Promise(() => {});
  sayWhyHere();
  takeCodeFromLink();
  await checkSession();
  if (session.wasRevoked) notify(SIGNED_OUT, true);
  reloadWhenAnotherTabSignsIn();
  showHeader();
  followNotices();
  takeDroppedRecords();
  const gameId = screen?.function === "showGame" ? screen.parts[0] : undefined;
  showWhatNeedsMe(gameId, location.pathname === "/");
}

try {
  if (!isEmbedded) await setUp();
  if (screen && SITE.is_private && !session.user && !screen.is_open) showPrivateSite(main);
  else if (screen) await exported[screen.function](main, ...screen.parts.map(encodeURIComponent));
} catch (error) {
  // A screen's module may export `MISSING`: a title and advice for when its subject is not found.
  const [title, advice] = (codeOf(error) === "not_found" && exported?.MISSING) || [
    t("Something went wrong"),
    /** @type {Error} */ (error).message,
  ];
  main.replaceChildren(
    h(
      "section.panel.narrow",
      {},
      h("h1", {}, title),
      h("p", {}, advice),
      h("a.button.primary", { href: "/" }, t("Back to the lobby")),
    ),
  );
}
