format: 2
name: classic
kind: cross
title: Cross Numbers 3x3, hard
progress: 4 of 9 filled
state: playing
player: ada
played: 2027-01-02T18:08:10.91147Z
time: 2ms
hints: 1
aids: [decimal, script]
id: cross-9rgp8
revision: 9s3scrgvd7
visit: bgmvjp7m
snapshot: true
by-script: true
game:
  puzzle:
    - numbers 1..9
    - _ + _ x _ = 15
    - +   x   +
    - _ - _ x _ = 21
    - x   +   +
    - _ x _ + _ = 20
    - =   =   =
    - 33  10  20
  grade: hard
  unique: true
  check: false
  answer:
    - MiAxIDU=
    - OSA2IDc=
    - MyA0IDg=
  why:
    - filled: '###......'
      square: -1
board:
  - 2 1 5
  - 9 _ _
  - _ _ _
undone: 0
visits: {bgmvjp7m: {time: 1ms, hints: 1, aids: [decimal, script]}, cross-9rgp8: {time: 1ms, hints: 0, aids: [decimal, script]}}
moves: |
  s1,1,2+s1,2,1+s1,3,5 m2,2,1,2,3,4 h2,1,9
end: crosslide