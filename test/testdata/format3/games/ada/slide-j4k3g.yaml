format: 3
name: slide-j4k3g
kind: slide
title: Sliding puzzle 2x2
progress: 4 moves
state: solved
player: ada
played: 2027-01-04T22:23:06.497731Z
time: 0s
hints: 0
aids: [script]
id: slide-j4k3g
revision: kjzkcd896d
visit: slide-j4k3g
by-script: true
game:
  start:
    - 2 3
    - 1 0
  seed: fixture
  shortest: 4
board:
  - 1 2
  - 3 0
visits: {slide-j4k3g: {time: 0s, hints: 0, aids: [script]}}
moves: |
  DRUL
end: crosslide