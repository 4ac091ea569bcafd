import { face } from "./cards.js";
import { button } from "./dom/controls.js";
import { openDialog } from "./dom/dialogs.js";
import { grid, h } from "./dom/elements.js";
import { playGuidedRound } from "./lobby/against-bots.js";

const STEPS = [
  "There are no turns. Everyone plays at once, and the first card to arrive takes the place.",
  "Any 1 starts a pile in the centre. Piles go up to 10 in one colour. Tap a card, or drag it.",
  "Play from your stack, your row, or your hand’s open card. “Next” turns up more of your hand.",
  "When your row has a gap, move your stack’s top card into it.",
  "Empty your stack and call “Ligretto!” to end the round.",
  "Each of your cards in the centre scores +1. Each left in your stack scores −2.",
];

const KEYS = [
  ["S", "Stack: reveal it, play it, or move it to the row"],
  ["1–5", "Play a row card"],
  ["D", "Play the hand’s open card"],
  ["F", "Next: flip the hand (Space too)"],
  ["R", "Refill the row from the stack"],
  [
    "Q, W",
    "Advanced rules: build the stack’s or hand’s card on a row card that is one higher and of another colour",
  ],
  ["T", "Turn over the pile that you finished"],
  ["L", "Call Ligretto!"],
  ["C, P, A", "For a screen reader: read out your cards, the piles, or all that fits"],
];

export function openHelp() {
  openDialog(
    "How to play",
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
        button("Learn in one guided round", () => playGuidedRound(), ".primary"),
      ),
    grid(
      ["Key", "Move"],
      KEYS.map(([key, move]) => [h("kbd", {}, key), move]),
    ),
  );
}
