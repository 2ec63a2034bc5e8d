format: 2
name: cross-6565k
kind: cross
title: Cross Numbers 4x4, hard
progress: 0 of 10 filled
state: playing
player: ada
played: 2027-01-04T18:09:15.700899Z
time: 2ms
hints: 0
aids: [decimal]
id: cross-6565k
revision: 6hh4s66b6t
visit: cross-6565k
snapshot: true
by-script: true
game:
  puzzle:
    - numbers 1..9
    - _ x 2 x _ x 2 = 12
    - '-   +   x   x'
    - 8 - _ + 1 + 2 = 5
    - x   +   -   x
    - _ - _ + _ + _ = 9
    - '-   +   -   +'
    - 6 - _ - _ x _ = -2
    - =   =   =   =
    - -48 19  -4  10
  grade: hard
  unique: true
  seed: old
  asked: 4 1..9 hard
  check: false
  answer:
    - MSAyIDMgMg==
    - OCA2IDEgMg==
    - NiA1IDYgMg==
    - NiA2IDEgMg==
board:
  - _ 2 _ 2
  - 8 _ 1 2
  - _ _ _ _
  - 6 _ _ _
undone: 0
visits: {cross-6565k: {time: 2ms, hints: 0, aids: [decimal]}}
end: crosslide