package crossgame

import "crosslide/repl/interp"

var topics = []interp.Topic{{Name: "rules", Text: `Cross Numbers:
Fill the empty squares so that every row and column reaches its target. A line is worked in the order written, so 9 - 6 x 7 is 3 x 7, which is 21. Numbers come from the range that the puzzle states, and may repeat unless it says none twice. If there is a bank, each of its numbers goes in one empty square. In a crossword, every short equation must come true.
  new          start a puzzle      set 2 3 7   put 7 in row 2, column 3
  hint         get a square        check on    flag wrong entries at once
On the board, 7 is given, [7] is yours, (7) is a hint and >7< is flagged.`,
}, {Name: "grades", Text: `A grade says what reasoning a puzzle needs. A square is open while several numbers could still go in it. One deduction takes a line and strikes out each number that no way of finishing that line uses.
  easy     lines with one open square are enough
  medium   it needs lines with two
  hard     it needs lines with three
  expert   those cannot finish it: it needs longer lines or a what-if`,
}, {Name: "score", Text: `A win at Cross Numbers scores 100 for each square of the board, times:
  grade        1 easy, 2 medium, 3 hard, 5 expert
  range        log(numbers in the range or bank) / log(9), so 1 for 1 to 9
  programmer   1, and a quarter more for each of: added signs, a modulus,
               precedence, and a base other than ten from start to finish
  time         par / (par + seconds); par is 30 s x squares x grade
  hints        1 - hints / blanks, so hints alone score 0
  flags        0.75 if they were ever on
A puzzle with fewer blanks than its size is scaled down in proportion, and one with several solutions counts as easy. Undoing, restarting, switching flags off and opening an earlier snapshot refund nothing.`,
}, {Name: "programmer", Text: `The programmer edition adds options to new. Use them alone or together.
Signs, with programmer or a choice such as ops=+&^
  /  integer division, toward zero   7 / 2 = 3      -7 / 2 = -3
  %  remainder, with the left sign   7 % 4 = 3      -7 % 4 = -3
  &  and: the bits in both           12 & 10 = 8    1100 & 1010 = 1000
  |  or: the bits in either          12 | 10 = 14   1100 | 1010 = 1110
  ^  exclusive or: in just one       12 ^ 10 = 6    1100 ^ 1010 = 0110
  !  flips the next number's bits    !5 = -6        12 &! 10 = 4
Order, with java or precedence; otherwise lines are worked as written
  first !   then x / %   then + -   then &   then ^   then |
Modulus, with mod=N
  every step's result becomes 0 to N-1: with mod=16, 9 x 3 = 11, 2 - 5 = 13
Base, with bin, oct, hex or base=B; the verb base switches it in play
  values are shown and typed in it; rows, columns, ranges and mod are decimal
A line that divides by zero is false. calc shows any line's working.
Try:
  new 3 0..F hex programmer mod=16 easy
  calc java 1 | 2 + 3 x 4`,
}}
