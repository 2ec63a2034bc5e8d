format: 1
name: slide-96nsg
kind: slide
title: Sliding puzzle 3x3, cat.png
progress: 0 moves
state: playing
player: ada
played: 2027-01-02T14:16:33.748172Z
time: 0s
hints: 0
id: slide-96nsg
revision: 63q89dwt8d
by-script: true
game:
  start:
    - 1 8 5
    - 4 3 0
    - 7 2 6
  seed: 9jp9c8
  picture: cat.png
board:
  - 1 8 5
  - 4 3 0
  - 7 2 6
undone: 0
picture: |
  iVBORw0KGgoAAAANSUhEUgAAABgAAAAQCAIAAACDRijCAAAAJUlEQVR4nGL5z0AdwPKeQXDU
  oFGDRg0aiQYxMjBQpyABBAAA//9QbRA8j0vIgwAAAABJRU5ErkJggg==
end: crosslide