/** A club's members, and what an organiser does with them. */

import { get, patch, post, remove } from "../client/api.js";
import { session } from "../client/session.js";
import { button, form } from "../dom/controls.js";
import { askFirst, openDialog } from "../dom/dialogs.js";
import { fill, h } from "../dom/elements.js";
import { t, tn } from "../language.js";
import { openQrCode, profilePath } from "../links.js";
import { labelled, numberField } from "../lobby/fields.js";
import { STACK_SIZES } from "../options.js";

/** @param {Club} club @param {() => unknown} onChange */
export async function openMembers(club, onChange) {
  const [list, all] = [h("ul.seats.members"), `/clubs/${club.id}/members`];
  const organises = club.role === "organiser";
  async function load() {
    /** @type {ClubMemberPage} */
    const { results } = await get(all, { limit: 500 });
    fill(list, results.map(line));
  }
  /** @param {ClubMember} member */
  function line(member) {
    const { username, role, stack_size, has_device, claim } = member;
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
    const showClaim = () =>
      openQrCode(
        `${location.origin}/clubs/${club.id}?invite=${claim}`,
        t("Whoever joins by this link becomes {name}, with their results. It works once.", {
          name: username,
        }),
      );
    const isMe = username === session.user?.username;
    const notes = [
      isOrganiser && t("organiser"),
      !has_device && t("no phone"),
      stack_size !== STACK_SIZES.usual &&
        tn("{count} card in the stack", "{count} cards in the stack", stack_size),
    ];
    return h(
      "li",
      {},
      h("a", { href: profilePath(username) }, username),
      h("span.hint", {}, notes.filter(Boolean).join(" · ")),
      organises &&
        h(
          "span.buttons",
          {},
          button(t("Handicap"), () => openHandicap(member, path, load), ".quiet"),
          claim && button(t("Link for their phone"), showClaim, ".quiet"),
          !isMe &&
            has_device &&
            button(isOrganiser ? t("Make a member") : t("Make an organiser"), change, ".quiet"),
          !isMe &&
            button("✕", ask, ".quiet", { "aria-label": t("Remove {name}", { name: username }) }),
        ),
    );
  }
  const adding = form(
    async ({ name }) => {
      await post(all, { name });
      adding.reset();
      await Promise.all([load(), onChange()]);
    },
    labelled(
      t("Add someone who has no phone"),
      h("input", { name: "name", maxlength: 30, required: true }),
    ),
    h("button", {}, t("Add")),
  );
  await load();
  return { dialog: openDialog(t("Members"), list, organises && adding), load };
}

/** @param {ClubMember} member @param {string} path @param {() => unknown} onChange */
function openHandicap({ username, stack_size }, path, onChange) {
  const { least, usual, most } = STACK_SIZES;
  /** @param {Record<string, string>} fields */
  async function save({ size }) {
    await patch(path, { stack_size: Number(size) });
    dialog.close();
    await onChange();
  }
  const advice = t("It is {usual} as a rule. They get this many whenever they join a game here.", {
    usual,
  });
  const dialog = openDialog(
    username,
    form(
      save,
      labelled(t("Cards in their stack"), numberField("size", least, most, stack_size)),
      h("p.hint", {}, advice),
      h("button.primary", {}, t("Save")),
    ),
  );
}
