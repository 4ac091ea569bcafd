/** The site's name, and its announcement. */

import { h } from "./dom/elements.js";
import { t } from "./language.js";
import { SITE } from "./options.js";

/** @param {string} words */
export function setTitle(words) {
  document.title = `${words} · ${SITE.name}`;
}

/** It lies above the page, which gives way to it. @param {Site} site */
export function showAnnouncement({ announcement, new_games }) {
  const element = /** @type {HTMLElement} */ (document.getElementById("announcement"));
  const text = [announcement?.text, !new_games && t("No new games for now.")]
    .filter(Boolean)
    .join(" · ");
  if (element.textContent === text) return;
  element.replaceChildren(...(text ? [h("p", { tabindex: 0 }, text)] : []));
  makeRoom();
  addEventListener("resize", makeRoom);
}

function makeRoom() {
  const height = document.getElementById("announcement")?.offsetHeight;
  document.documentElement.style.setProperty("--announcement", `${height}px`);
}

/** The operator's own pages, as the foot of this one links to them. */
export const ownPages = () =>
  [...document.querySelectorAll(".foot a")].map((link) =>
    h("a", { href: link.getAttribute("href"), target: "_blank" }, link.textContent),
  );
