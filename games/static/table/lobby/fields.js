/** Fields that the home page and the waiting room share. */

import { session } from "../client/session.js";
import { h, select } from "../dom.js";

export const botLevels = () =>
  select("level", [
    ["easy", "Easy"],
    ["medium", "Medium"],
    ["hard", "Hard"],
  ]);

/** A field for a guest's name, or nothing for someone who has one. */
export const nameField = () =>
  !session.user &&
  h("label", {}, "Your name", h("input", { name: "guest", maxlength: 30, placeholder: "Guest" }));
