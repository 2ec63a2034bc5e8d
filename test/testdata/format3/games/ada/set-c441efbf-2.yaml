format: 3
name: set-c441efbf-2
kind: cross
title: Cross Numbers 5x5 crossword, level 2
progress: 1 of 7 filled
state: playing
player: ada
played: 2027-01-04T22:23:06.477758Z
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