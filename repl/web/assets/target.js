// Every request names the player and the game that its button was drawn for. The shell refuses it if
// the terminal or another tab has brought up others meanwhile.

/**
 * @typedef {object} Target
 * @property {string} player
 * @property {string} serial the number of the game in front, or "" for any game
 */

/** @returns {Target} */
export function screenTarget() {
  const { player = "", serial = "" } = document.getElementById("bar")?.dataset ?? {};
  return { player, serial };
}
