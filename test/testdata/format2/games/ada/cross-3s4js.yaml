format: 2
name: cross-3s4js
kind: cross
title: Cross Numbers 5x5 crossword, easy
progress: 1 of 7 filled
state: playing
player: ada
played: 2027-01-02T18:08:10.897337Z
time: 2ms
hints: 1
nudges: 2
followed: 1
aids: [decimal, script]
id: cross-3s4js
revision: qknshz2v5w
visit: cross-3s4js
by-script: true
game:
  puzzle:
    - numbers 2 3 9 9 18 21 30 crossword
    - 15 x 2  = _
    - '     +'
    - 2  x _  = _
    - '     ='
    - '     11 + 10 = _'
    - '               -'
    - '          15 - 12 = _'
    - '               ='
    - '          18 ÷ _  = _'
  grade: easy
  unique: true
  seed: fixture
  asked: crossword 5 1..30 easy
  check: false
  answer:
    - MTUgMiAzMCAuIC4=
    - MiA5IDE4IC4gLg==
    - LiAxMSAxMCAyMSAu
    - LiAuIDE1IDEyIDM=
    - LiAuIDE4IDkgMg==
  nudged: [13]
  why:
    - filled: '##...#.....##....##...#..'
      square: -1
board:
  - 15 2 _ . .
  - 2 9 _ . .
  - . 11 10 _ .
  - . . 15 12 _
  - . . 18 _ _
undone: 0
visits: {cross-3s4js: {time: 2ms, hints: 1, nudges: 2, followed: 1, aids: [decimal, script]}}
moves: |
  h2,2,9
end: crosslide