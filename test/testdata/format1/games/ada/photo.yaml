format: 1
name: photo
kind: slide
title: Sliding puzzle 3x3, cat.png
progress: 0 moves
state: playing
player: ada
played: 2027-01-02T14:38:38.335884Z
time: 0s
hints: 0
id: slide-9gvzr
revision: mgh3ntnwtv
snapshot: true
by-script: true
game:
  start:
    - 6 0 5
    - 4 8 7
    - 2 1 3
  seed: 287wmb
  picture: cat.png
board:
  - 6 0 5
  - 4 8 7
  - 2 1 3
undone: 0
picture: |
  iVBORw0KGgoAAAANSUhEUgAAABgAAAAQCAIAAACDRijCAAAAJUlEQVR4nGL5z0AdwPKeQXDU
  oFGDRg0aiQYxMjBQpyABBAAA//9QbRA8j0vIgwAAAABJRU5ErkJggg==
end: crosslide