---
format: 3
name: set-c441efbf-1
kind: cross
title: Cross Numbers 5x5 crossword, level 2
progress: 7 of 7 filled
state: solved
player: ada
played: 2027-01-04T22:23:06.477083Z
time: 0s
hints: 0
aids: [decimal, script]
id: set-c441efbf-1
revision: p5wh837gx9
visit: 8pf3tgm8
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
  answer:
    - LiAuIC4gNSAu
    - NiAuIDYgMyA5
    - MiA3IDMgOCAx
    - NCAxIDMgLiAxMA==
    - LiA4IC4gLiAu
board:
  - . . . 5 .
  - 6 . 6 3 9
  - 2 7 3 8 1
  - 4 1 3 . 10
  - . 8 . . .
visits: {8pf3tgm8: {time: 0s, hints: 0, aids: [decimal, script]}, xgsb22w4: {time: 0s, hints: 0}, zk4wgq3x: {time: 0s, hints: 0, aids: [decimal]}}
moves: |
  s2,4,3 s2,5,9 s3,2,7 s3,3,3 s3,5,1 s4,1,4 s4,3,3
end: crosslide
---
format: 3
name: set-c441efbf-2
kind: cross
title: Cross Numbers 5x5 crossword, level 2
progress: 1 of 7 filled
state: playing
player: ada
played: 2027-01-04T22:23:06.477101Z
time: 6ms
hints: 1
aids: [decimal, script]
id: set-c441efbf-2
revision: b7sf5wsf8q
visit: ms2784xz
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
  answer:
    - LiAxMCAuIC4gLg==
    - OSA4IDEgLiA3
    - NSAyIDEgOSAx
    - NCAuIDIgNiA4
    - LiAuIC4gMyAu
  why:
    - filled: .#.....#.#.#..##..#....#.
      square: -1
board:
  - . 10 . . .
  - _ 8 1 . 7
  - _ 2 _ _ 1
  - 4 . _ 6 _
  - . . . 3 .
visits: {kk4hfqbx: {time: 0s, hints: 0}, ms2784xz: {time: 6ms, hints: 1, aids: [decimal, script]}}
moves: |
  h2,2,8
end: crosslide