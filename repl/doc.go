// Package repl is the shell: it turns a command into a reply. It knows no terminal and no HTTP, and
// of the games only what Kind and Game say.
//
// This is the life of one command, set 2 3 7:
//
//  1. A front end (package term or web) cuts a line into commands with interp.Split, and passes each
//     to Shell.Exec. Commands from all front ends take turns under one lock.
//  2. Package interp splits the command into words and finds the Verb called set, which Cross
//     Numbers brought along in its Kind.
//  3. The verb's handler gets a Call. It does everything that can fail, and only then makes its move
//     with Call.Move. It never prints: what it has to say goes into the Call's view.Reply.
//  4. If the handler succeeded, package workspace brings the game to the front, runs its clock and
//     notices a win. Package results charges any help to the player, and ranks the win.
//  5. The game's Show adds the board to the reply. The front end draws that as text, JSON or HTML.
//  6. Before the front end waits for more input it calls Shell.Save, and package saves writes the
//     game. A script that never waits is saved in batches.
//
// All that a game must or may bring is in kind.go. The verbs that all games share are in package verbs.
package repl
