format: 2
name: bank
kind: cross
title: Cross Numbers 4x3, medium
progress: 1 of 9 filled
state: playing
player: ada
played: 2027-01-02T18:08:10.898626Z
time: 1ms
hints: 2
aids: [decimal, script]
id: cross-z6qqz
revision: jg5988sd56
visit: cross-z6qqz
snapshot: true
by-script: true
game:
  puzzle:
    - numbers 1 1 2 4 6 7 7 7 8 within=0..100
    - 3 + _ x _ + _ = 18
    - x   -   +   -
    - _ x _ x _ - _ = 49
    - +   x   x   +
    - 5 + 3 x _ x _ = 48
    - =   =   =   =
    - 11  12  8   6
  grade: medium
  unique: true
  seed: fixture
  asked: 4x3 1..9 medium bank within=0..100
  check: false
  answer:
    - MyA4IDEgNw==
    - MiA0IDcgNw==
    - NSAzIDEgNg==
  why:
    - filled: '#...#...##..'
      square: -1
board:
  - 3 _ _ _
  - 2 _ _ _
  - 5 3 _ _
undone: 1
visits: {cross-z6qqz: {time: 1ms, hints: 2, aids: [decimal, script]}}
moves: |
  h2,1,2 h1,2,8
end: crosslide