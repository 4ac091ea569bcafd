/** A club's members, and what an organiser does with them. */

import { get, patch, remove } from "../client/api.js";
import { session } from "../client/session.js";
import { button } from "../dom/controls.js";
import { askFirst, openDialog } from "../dom/dialogs.js";
import { fill, h } from "../dom/elements.js";
import { t } from "../language.js";
import { profilePath } from "../links.js";

/** @param {Club} club */
export async function openMembers(club) {
  const [list, all] = [h("ul.seats.members"), `/clubs/${club.id}/members`];
  async function load() {
    /** @type {ClubMemberPage} */
    const { results } = await get(all, { limit: 500 });
    fill(list, results.map(line));
  }
  /** @param {ClubMember} member */
  function line({ username, role }) {
    const [path, isOrganiser] = [`${all}/${encodeURIComponent(username)}`, role === "organiser"];
    const change = () => patch(path, { role: isOrganiser ? "member" : "organiser" }).then(load);
    const ask = () =>
      askFirst(
        t(
          "Remove {name}? They leave the club’s waiting rooms and tournaments too, and the link to join is replaced.",
          { name: username },
        ),
        t("Remove"),
        () => remove(path).then(load),
        t("Keep them"),
      );
    const mayChange = club.role === "organiser" && username !== session.user?.username;
    return h(
      "li",
      {},
      h("a", { href: profilePath(username) }, username),
      isOrganiser && h("span.hint", {}, t("organiser")),
      mayChange && [
        button(isOrganiser ? t("Make a member") : t("Make an organiser"), change, ".quiet"),
        button("✕", ask, ".quiet", { "aria-label": t("Remove {name}", { name: username }) }),
      ],
    );
  }
  await load();
  return { dialog: openDialog(t("Members"), list), load };
}
