import { face } from "./cards.js";
import { button } from "./dom/controls.js";
import { openDialog } from "./dom/dialogs.js";
import { grid, h } from "./dom/elements.js";
import { t } from "./language.js";
import { playGuidedRound } from "./lobby/against-bots.js";

const STEPS = [
  t("There are no turns. Everyone plays at once, and the first card to arrive takes the place."),
  t("Any 1 starts a pile in the centre. Piles go up to 10 in one colour. Tap a card, or drag it."),
  t("Play from your stack, your row, or your hand’s open card. “Next” turns up more of your hand."),
  t("When your row has a gap, move your stack’s top card into it."),
  t("Empty your stack and call “Ligretto!” to end the round."),
  t("Each of your cards in the centre scores +1. Each left in your stack scores −2."),
];

const KEYS = [
  ["S", t("Stack: reveal it, play it, or move it to the row")],
  ["1–5", t("Play a row card")],
  ["D", t("Play the hand’s open card")],
  ["F", t("Next: flip the hand (Space too)")],
  ["R", t("Refill the row from the stack")],
  [
    "Q, W",
    t(
      "Advanced rules: build the stack’s or hand’s card on a row card that is one higher and of another colour",
    ),
  ],
  ["T", t("Turn over the pile that you finished")],
  ["L", t("Call Ligretto!")],
  ["C, P, A", t("For a screen reader: read out your cards, the piles, or all that fits")],
];

export function openHelp() {
  openDialog(
    t("How to play"),
    h("p.run", {}, ["R1", "R2", "R3", "G1", "B1", "Y1"].map(face)),
    h(
      "ol",
      {},
      STEPS.map((step) => h("li", {}, step)),
    ),
    !location.pathname.startsWith("/games/") &&
      h(
        "p",
        {},
        button(t("Learn in one guided round"), () => playGuidedRound(), ".primary"),
      ),
    grid(
      [t("Key"), t("Move")],
      KEYS.map(([key, move]) => [h("kbd", {}, key), move]),
    ),
  );
}
