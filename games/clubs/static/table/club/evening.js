/** A club's weekly evening. */

import { patch } from "../client/api.js";
import { form, select } from "../dom/controls.js";
import { openDialog } from "../dom/dialogs.js";
import { h } from "../dom/elements.js";
import { LOCALE, t } from "../language.js";
import { calendarButton } from "../links.js";
import { labelled } from "../lobby/fields.js";
import { appointmentOf } from "../words.js";
import { clubName } from "./club-forms.js";

const DAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];

/** @param {Club} club */
export const nextEvening = (club) =>
  club.next_evening && [
    t("Next evening: {time}", { time: appointmentOf(club.next_evening) }),
    " ",
    calendarButton(`/clubs/${club.id}`, clubName(club)),
  ];

/** @param {Club} club @param {() => unknown} onChange */
export function openEvening({ id, evening }, onChange) {
  // The first of January 2024 was a Monday.
  const nameOf = (/** @type {number} */ index) =>
    new Date(2024, 0, 1 + index).toLocaleDateString(LOCALE, { weekday: "long" });
  const days = select("day", [["", t("None")], ...DAYS.map((day, index) => [day, nameOf(index)])]);
  days.value = evening?.day ?? "thursday";
  const own = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const chosen = evening?.time_zone ?? own;
  const names = [...new Set([chosen, own, ...Intl.supportedValuesOf("timeZone")])];
  const zones = select(
    "time_zone",
    names.map((name) => [name, name]),
  );
  zones.lang = "en";
  const clock = h("input", {
    name: "time",
    type: "time",
    value: evening?.time ?? "20:00",
    required: true,
  });
  /** @param {Record<string, string>} fields */
  async function save(fields) {
    await patch(`/clubs/${id}`, { evening: fields.day ? fields : null });
    dialog.close();
    await onChange();
  }
  const dialog = openDialog(
    t("Weekly evening"),
    form(
      save,
      h("div.pair", {}, labelled(t("Day"), days), labelled(t("Time of day"), clock)),
      labelled(t("Time zone"), zones),
      h("button.primary", {}, t("Save")),
    ),
  );
}
