format: 3
name: slide-ssfqd
kind: slide
title: Sliding puzzle 4x4, easy, snake goal
progress: 2 moves
state: playing
player: ada
played: 2027-01-04T22:23:06.510899Z
time: 2ms
hints: 3
aids: [script]
id: slide-ssfqd
revision: k5jgr9m8t5
visit: slide-ssfqd
by-script: true
game:
  start:
    - 1 2 3 4
    - 8 7 6 5
    - 11 9 15 12
    - 10 0 13 14
  goal:
    - 1 2 3 4
    - 8 7 6 5
    - 9 10 11 12
    - 0 15 14 13
  seed: fixture
  grade: easy
  helped:
    last-rows: 3
board:
  - 1 2 3 4
  - 8 7 6 5
  - 11 15 0 12
  - 10 9 13 14
visits: {slide-ssfqd: {time: 2ms, hints: 3, aids: [script]}}
moves: |
  D L L undo
end: crosslide