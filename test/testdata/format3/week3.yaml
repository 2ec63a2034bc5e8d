---
format: 3
name: set-c441efbf-1
kind: cross
title: Cross Numbers 5x5 crossword, level 2
progress: 0 of 7 filled
state: playing
player: ""
played: 2027-01-04T22:23:06.426967Z
time: 0s
hints: 0
id: set-c441efbf-1
revision: c441efbf
visit: ""
set:
  id: c441efbf
  title: Week 3
  number: 1
  of: 2
snapshot: true
game:
  puzzle:
    - numbers 1 3 3 3 4 7 9 ops=+- crossword
    - '            5'
    - '            +'
    - 6       6 + _ = _
    - '-       -   =   +'
    - 2   _   _   8   _
    - =   +   =       =
    - _ - 1 = _       10
    - '    ='
    - '    8'
  grade: easy
  unique: true
  seed: fixture-1
  asked: crossword 5 1..10 easy ops=+-
  redeals: true
  level: 2
  check: false
board:
  - . . . 5 .
  - 6 . 6 _ _
  - 2 _ _ 8 _
  - _ 1 _ . 10
  - . 8 . . .
visits: {}
end: crosslide
---
format: 3
name: set-c441efbf-2
kind: cross
title: Cross Numbers 5x5 crossword, level 2
progress: 0 of 7 filled
state: playing
player: ""
played: 2027-01-04T22:23:06.427014Z
time: 0s
hints: 0
id: set-c441efbf-2
revision: c441efbf
visit: ""
set:
  id: c441efbf
  title: Week 3
  number: 2
  of: 2
snapshot: true
game:
  puzzle:
    - numbers 1 2 5 8 8 9 9 ops=+- crossword
    - '    10'
    - '    -'
    - _ - _  = 1       7
    - '-   =    +       +'
    - _   2    _   _   1
    - =        =   -   =
    - 4        _ + 6 = _
    - '             ='
    - '             3'
  grade: easy
  unique: true
  seed: fixture-2
  asked: crossword 5 1..10 easy ops=+-
  redeals: true
  level: 2
  check: false
board:
  - . 10 . . .
  - _ _ 1 . 7
  - _ 2 _ _ 1
  - 4 . _ 6 _
  - . . . 3 .
visits: {}
end: crosslide