/** `/`: play at once, or find a game. */

import { guestWarning } from "../account/sign-in.js";
import { face } from "../cards.js";
import { session } from "../client/session.js";
import { myClubs, openNewClub } from "../club/club-forms.js";
import { button, form } from "../dom/controls.js";
import { fill, h } from "../dom/elements.js";
import { LINKS } from "../options.js";
import { importButton } from "../replay/importing.js";
import { openNewTournament } from "../tournament/new-tournament.js";
import { playBots, playGuidedRound } from "./against-bots.js";
import { botLevels, nameField } from "./fields.js";
import { lists, myTables } from "./lists.js";
import { openNewGame } from "./new-game.js";
import { playNow } from "./play-now.js";

/** @param {HTMLElement} main */
export function showHome(main) {
  const guestName = () => main.querySelector("input")?.value;
  fill(
    main,
    myTables(),
    myClubs(),
    h(
      "section.hero",
      {},
      h("div.fan", { "aria-hidden": "true" }, ["R1", "G2", "B3", "Y4"].map(face)),
      h("h1", {}, "No turns. Fastest card wins."),
      form(
        ({ guest, level }) => playBots(level, guest),
        nameField(),
        h("label", {}, "Bots", botLevels()),
        h("button.primary", {}, "Play against bots"),
        button("Play now", () => playNow(guestName()), ".primary"),
        button("Create a game", () => openNewGame(guestName())),
        button("Run a tournament", () => openNewTournament(guestName())),
        button("Start a club", () => openNewClub(guestName())),
      ),
      h(
        "p.learn",
        {},
        "New to Ligretto? ",
        button("Learn in one guided round", () => playGuidedRound(guestName())),
      ),
    ),
    guestWarning(),
    h("div.panels", {}, lists(session.user !== null)),
    h(
      "footer",
      {},
      h("a.button.quiet", { href: "/archive?whose=all" }, "Past games"),
      LINKS.map(([words, href]) => h("a.button.quiet", { href }, words)),
      importButton(),
      h("a.button.quiet", { href: "/api/v1/docs" }, "Write your own client"),
    ),
  );
}
