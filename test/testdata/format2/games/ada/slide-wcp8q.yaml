format: 2
name: slide-wcp8q
kind: slide
title: Sliding puzzle 2x2, bw.webp
progress: 1 move
state: solved
player: ada
played: 2027-01-02T18:08:10.904048Z
time: 0s
hints: 1
aids: [script]
id: slide-wcp8q
revision: 7j3vrf3gkm
visit: slide-wcp8q
by-script: true
game:
  start:
    - 1 2
    - 0 3
  seed: won
  picture: bw.webp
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
visits: {slide-wcp8q: {time: 0s, hints: 1, aids: [script]}}
moves: |
  L
picture: |
  iVBORw0KGgoAAAANSUhEUgAAAEAAAABACAIAAAAlC+aJAAAAaElEQVR4nOzPQQkAMRDAwOOo
  f8tbFdt8ZgQEcr5lM7Pa/1frDxioGagZqBmoGagZqBmoGagZqBmoGagZqBmoGagZqBmoGagZ
  qBmoGagZqBmoGagZqBmoGagZqBmoGagZqBmo3QAAAP//5HsDgBXf0sYAAAAASUVORK5CYII=
end: crosslide