format: 1
name: slide-cw4pg
kind: slide
title: Sliding puzzle 3x4
progress: 2 moves
state: ended
player: ada
played: 2027-01-02T14:16:33.736224Z
time: 16ms
hints: 3
aids: [script]
id: slide-cw4pg
revision: 7nczjf27xp
by-script: true
game:
  start:
    - 3 0 2
    - 9 7 6
    - 1 5 10
    - 8 4 11
  seed: fixture
  plan:
    from:
      - 3 2 6
      - 9 7 0
      - 1 5 10
      - 8 4 11
    moves: R2UL2DRDRU2LURDL2D2RURULUL
    shortest: true
  shortest: 28
board:
  - 3 2 6
  - 9 7 0
  - 1 5 10
  - 8 4 11
undone: 1
moves: |
  L U R
end: crosslide