import { checkSession } from "./client/session.js";
import { h } from "./dom.js";
import { showGame } from "./game-page.js";
import { showHeader } from "./header.js";
import { showHome } from "./lobby/home.js";
import { showProfile } from "./lobby/profile.js";

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const [, section, name] = location.pathname.split("/");

try {
  await checkSession();
  showHeader();
  if (section === "games") await showGame(main, name);
  else if (section === "users") await showProfile(main, name);
  else showHome(main);
} catch (error) {
  const missing = /** @type {{code?: string}} */ (error).code === "not_found";
  const [title, advice] = !missing
    ? ["Something went wrong", /** @type {Error} */ (error).message]
    : section === "games"
      ? ["No such game", "The link may be wrong, or the game is private and needs its invite link."]
      : ["No such player", "Nobody here has that name."];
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
