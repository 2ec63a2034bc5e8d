format: 2
name: slide-hqnpw
kind: slide
title: Sliding puzzle 3x3, spiral goal
progress: 1 move
state: playing
player: ada
played: 2027-01-02T18:08:10.903712Z
time: 2ms
hints: 1
nudges: 1
aids: [script]
id: slide-hqnpw
revision: 54m3zw98wd
visit: slide-hqnpw
by-script: true
game:
  start:
    - 7 5 2
    - 3 0 8
    - 4 6 1
  goal:
    - 1 2 3
    - 8 0 4
    - 7 6 5
  seed: fixture
  plan:
    from:
      - 7 0 2
      - 3 5 8
      - 4 6 1
    moves: LUR2UL2DR2DL2URURDLDRUL
    shortest: true
  shortest: 24
  nudged: 7 0 2/3 5 8/4 6 1
board:
  - 7 0 2
  - 3 5 8
  - 4 6 1
undone: 0
visits: {slide-hqnpw: {time: 2ms, hints: 1, nudges: 1, aids: [script]}}
moves: |
  D
end: crosslide