import { showAccount } from "./account/account-page.js";
import { showConsent } from "./account/consent.js";
import { showConfirmation, showReset } from "./account/email.js";
import { showPrivateSite } from "./account/private-site.js";
import { showArchive } from "./archive/archive-page.js";
import { codeOf, isEmbedded } from "./client/api.js";
import { followNotices } from "./client/notices.js";
import {
  checkSession,
  reloadWhenAnotherTabSignsIn,
  SIGNED_OUT,
  session,
} from "./client/session.js";
import { takeCodeFromLink } from "./client/sign-up-code.js";
import { showClub } from "./club/club-page.js";
import { notify, sayWhyHere } from "./dom/banners.js";
import { h } from "./dom/elements.js";
import { showEmbedded, showGame } from "./game-page.js";
import { showHeader } from "./header.js";
import { showHome } from "./lobby/home.js";
import { showProfile } from "./lobby/profile.js";
import { showWhatNeedsMe } from "./needs-me.js";
import { SITE } from "./options.js";
import { takeDroppedRecords } from "./replay/importing.js";
import { showTournament } from "./tournament/tournament-page.js";

/** @type {Record<string, string[]>} */
const MISSING = {
  games: [
    "No such game",
    "The link may be wrong, or the game is private: then you need a seat, or its invite link.",
  ],
  tournaments: [
    "No such tournament",
    "The link may be wrong. If it is private, you need its latest link, and must not have been removed.",
  ],
  clubs: ["No such club", "The link may be wrong, or no longer its latest. Ask a member for it."],
  users: ["No such player", "Nobody here has that name."],
};

const OPEN_TO_ALL = ["account", "confirm-email", "oauth", "pages", "reset-password"];

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const [, section, name] = location.pathname.split("/");

async function show() {
  sayWhyHere();
  takeCodeFromLink();
  await checkSession();
  if (session.wasRevoked) notify(SIGNED_OUT, true);
  reloadWhenAnotherTabSignsIn();
  showHeader();
  followNotices();
  takeDroppedRecords();
  showWhatNeedsMe(section === "games" ? name : undefined, !section);
  if (SITE.is_private && !session.user && !OPEN_TO_ALL.includes(section)) showPrivateSite(main);
  else if (section === "games") await showGame(main, name);
  else if (section === "users") await showProfile(main, name);
  else if (section === "tournaments") await showTournament(main, name);
  else if (section === "clubs") await showClub(main, name);
  else if (section === "oauth") showConsent(main);
  else if (section === "account") showAccount(main);
  else if (section === "archive") showArchive(main);
  else if (section === "confirm-email") showConfirmation(main);
  else if (section === "reset-password") showReset(main);
  else if (section !== "pages") showHome(main);
}

try {
  await (isEmbedded ? showEmbedded(main, name) : show());
} catch (error) {
  const [title, advice] = (codeOf(error) === "not_found" && MISSING[section]) || [
    "Something went wrong",
    /** @type {Error} */ (error).message,
  ];
  main.replaceChildren(
    h(
      "section.panel.narrow",
      {},
      h("h1", {}, title),
      h("p", {}, advice),
      h("a.button.primary", { href: "/" }, "Back to the lobby"),
    ),
  );
}
