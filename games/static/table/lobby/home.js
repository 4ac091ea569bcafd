/** `/`: what this person most likely came for, and then the other ways to play. */

import { guestWarning } from "../account/sign-in.js";
import { face } from "../cards.js";
import { session } from "../client/session.js";
import { myClubs, openNewClub } from "../club/club-forms.js";
import { button, folded } from "../dom/controls.js";
import { fill, h } from "../dom/elements.js";
import { t } from "../language.js";
import { LINKS } from "../options.js";
import { importButton } from "../replay/importing.js";
import { mySheets } from "../sheet/lists.js";
import { openNewSheet } from "../sheet/new-sheet.js";
import { openNewTournament } from "../tournament/new-tournament.js";
import { playBots, playGuidedRound } from "./against-bots.js";
import { botLevels, nameField } from "./fields.js";
import { lists, myTables } from "./lists.js";
import { openNewGame } from "./new-game.js";
import { playNow } from "./play-now.js";

/** @param {HTMLElement} main */
export function showHome(main) {
  const guestName = () => main.querySelector("input")?.value;
  const isNew = !session.user;
  const level = Object.assign(botLevels(), { ariaLabel: t("Level of the bots") });
  const learn = way(
    button(
      t("Learn in one guided round"),
      () => playGuidedRound(guestName()),
      isNew ? ".primary" : "",
    ),
    t("New to Ligretto? It takes two minutes."),
  );
  const friends = way(
    button(t("Play with friends"), () => openNewGame(guestName()), isNew ? "" : ".primary"),
    t("You get a link to send them."),
  );
  const bots = way(
    button(t("Play against bots"), () => playBots(level.value, guestName())),
    level,
  );
  const realCards = way(
    button(t("Keep score with real cards"), () => openNewSheet(guestName())),
    t("A score sheet for your table."),
  );
  fill(
    main,
    myTables(),
    mySheets("open"),
    myClubs(),
    h(
      isNew ? "section.hero" : "section.hero.known",
      {},
      isNew && h("div.fan", { "aria-hidden": "true" }, ["R1", "G2", "B3", "Y4"].map(face)),
      isNew
        ? h("h1", {}, t("No turns. Fastest card wins."))
        : h("h1.unseen", {}, t("Start a game")),
      nameField(),
      h(
        "div.ways",
        {},
        isNew ? [learn, friends, realCards, bots] : [friends, realCards, bots, learn],
      ),
      h(
        "p.buttons",
        {},
        button(t("Start a club"), () => openNewClub(guestName()), ".quiet"),
        button(t("Find an opponent"), () => playNow(guestName()), ".quiet"),
        button(t("Run a tournament"), () => openNewTournament(guestName()), ".quiet"),
        LINKS.map(([words, href]) => h("a.button.quiet", { href }, t(words))),
      ),
    ),
    guestWarning(),
    h("div.panels", {}, lists(!isNew), mySheets("finished")),
    h(
      "footer",
      {},
      folded(
        t("More"),
        h("a.button.quiet", { href: "/archive?whose=all" }, t("Past games")),
        importButton(),
        h("a.button.quiet", { href: "/api/v1/docs" }, t("Write your own client")),
      ),
    ),
  );
}

/** @param {HTMLElement} control @param {string | HTMLElement} beneath */
const way = (control, beneath) => h("div.way", {}, control, h("span.hint", {}, beneath));
