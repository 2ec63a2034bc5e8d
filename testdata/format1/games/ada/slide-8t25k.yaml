format: 1
name: slide-8t25k
kind: slide
title: Sliding puzzle 2x2, balloons
progress: 1 move
state: playing
player: ada
played: 2027-01-02T14:16:33.759022Z
time: 8ms
hints: 1
aids: [script]
id: slide-8t25k
revision: 6s6fk394n9
by-script: true
game:
  start:
    - 2 0
    - 1 3
  seed: b
  picture: balloons
  plan:
    from:
      - 2 0
      - 1 3
    moves: RUL
    shortest: true
  shortest: 3
board:
  - 0 2
  - 1 3
undone: 0
moves: |
  R
end: crosslide