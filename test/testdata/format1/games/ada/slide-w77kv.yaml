format: 1
name: slide-w77kv
kind: slide
title: Sliding puzzle 3x4
progress: 2 moves
state: ended
player: ada
played: 2027-01-02T14:38:38.334247Z
time: 1ms
hints: 3
aids: [script]
id: slide-w77kv
revision: 872cs629jj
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