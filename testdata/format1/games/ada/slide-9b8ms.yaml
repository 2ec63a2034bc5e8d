format: 1
name: slide-9b8ms
kind: slide
title: Sliding puzzle 2x2
progress: 1 move
state: solved
player: ada
played: 2027-01-02T14:16:33.736682Z
time: 0s
hints: 1
aids: [script]
id: slide-9b8ms
revision: 4psj6f3n5z
by-script: true
game:
  start:
    - 1 2
    - 0 3
  seed: won
  plan:
    from:
      - 1 2
      - 0 3
    moves: L
    shortest: true
  shortest: 1
board:
  - 1 2
  - 3 0
undone: 0
moves: |
  L
end: crosslide