/**
 * What the browser remembers, and going from page to page without forgetting it.
 * Where storage is blocked, values live in the tab's history, which no other site can read.
 */

/** @typedef {Pick<Storage, "getItem" | "setItem" | "removeItem">} Store */

export const hasStorage = (() => {
  try {
    localStorage.setItem("ligretto.probe", "");
    localStorage.removeItem("ligretto.probe");
    return sessionStorage !== null;
  } catch {
    return false;
  }
})();

/** @type {Record<string, string>} */
const values = globalThis.history?.state?.values ?? {};
/** Chromium loses the values if the history is changed while the page is being reloaded. */
let isReloading = false;

/** Keeps something with this page, for when Back returns to it. @param {object} kept @param {string} [address] */
export function keepInHistory(kept, address) {
  if (!isReloading) history.replaceState({ ...history.state, ...kept }, "", address);
}
const save = () => keepInHistory({ values });

/** @type {Store} */
const inHistory = {
  getItem: (key) => values[key] ?? null,
  setItem(key, value) {
    values[key] = value;
    saveSoon();
  },
  removeItem(key) {
    delete values[key];
    saveSoon();
  },
};

let saveTimer = 0;
/** Browsers refuse a history that changes many times a second, as it would with every move. */
function saveSoon() {
  if (saveTimer) return;
  saveTimer = setTimeout(() => {
    saveTimer = 0;
    save();
  }, 500);
}

/** For all of this browser's tabs. @type {Store} */
export const lasting = hasStorage ? localStorage : inHistory;
/** For this tab alone. @type {Store} */
export const ofThisTab = hasStorage ? sessionStorage : inHistory;

/** Opens another of this site's pages. @param {string} address */
export function goTo(address, replacesThisOne = false) {
  if (hasStorage) return replacesThisOne ? location.replace(address) : location.assign(address);
  if (!isReloading) history[replacesThisOne ? "replaceState" : "pushState"]({}, "", address);
  return reload();
}

export function reload() {
  if (!hasStorage) save();
  isReloading = !hasStorage;
  location.reload();
}

/** Changes the address bar alone. @param {string} address */
export const showAddress = (address) => keepInHistory({}, address);

/** Where storage is blocked, has links and the Back button take what is remembered along. */
export function carryValuesAlong() {
  if (hasStorage) return;
  addEventListener("popstate", reload);
  addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    if (link?.origin !== location.origin || link.target || link.download) return;
    event.preventDefault();
    goTo(link.href);
  });
}
