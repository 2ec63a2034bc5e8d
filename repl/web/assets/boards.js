// A game's script adds itself here, and the page calls it at these moments. Every hook is optional.

/**
 * @typedef {object} Board
 * @property {() => void} [beforeDraw] The screen is about to be redrawn.
 * @property {() => void} [afterDraw] The screen has been redrawn.
 * @property {() => void} [finish] The player is turning to a button or a switch, or leaving. What is half done must be finished.
 * @property {() => void} [switched] One of the tab's switches has been flipped.
 * @property {(event: KeyboardEvent) => boolean} [takeKey] Returns whether the board used the key.
 * @property {(line: string) => boolean} [takeCommand] A button or a shortcut is about to send the line.
 *   Returns whether the board has dealt with it, so that it must not be sent.
 */

/** @type {Board[]} */
export const boards = [];

/** @param {Board} board */
export function addBoard(board) {
  boards.push(board);
  board.afterDraw?.();
}

export function finishMoves() {
  for (const board of boards) board.finish?.();
}

/** Returns the name of the game on the screen, or "". */
export function gameName() {
  return document.getElementById("game")?.dataset.name ?? "";
}
