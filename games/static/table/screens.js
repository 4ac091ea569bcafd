/**
 * The exports of each screen's module, by the module's path. The server fills this in as it joins
 * the script, from the `Screen`s in its routes.
 * @type {Record<string, Record<string, any>>}
 */
export const screens = {};
