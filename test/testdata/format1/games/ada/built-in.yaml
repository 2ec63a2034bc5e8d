format: 1
name: built-in
kind: slide
title: Sliding puzzle 2x2, balloons
progress: 1 move
state: playing
player: ada
played: 2027-01-02T14:38:38.338575Z
time: 1ms
hints: 1
aids: [script]
id: slide-vq2b6
revision: xtzbm8tz5n
snapshot: true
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