format: 1
name: slide-cwtsb
kind: slide
title: Sliding puzzle 2x2
progress: 1 move
state: solved
player: ada
played: 2027-01-02T14:38:38.334627Z
time: 0s
hints: 1
aids: [script]
id: slide-cwtsb
revision: 3k9n9hc3xg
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