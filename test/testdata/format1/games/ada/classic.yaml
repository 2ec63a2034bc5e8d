format: 1
name: classic
kind: cross
title: Cross Numbers 3x3, hard
progress: 2 of 9 filled
state: playing
player: ada
played: 2027-01-02T14:38:38.330553Z
time: 1ms
hints: 1
aids: [decimal, flagging, script]
id: cross-dwvf7
revision: wmrmb63btr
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
  check: true
  answer:
    - MiAxIDU=
    - OSA2IDc=
    - MyA0IDg=
board:
  - 2 _ _
  - 9 _ _
  - _ _ _
undone: 1
moves: |
  s1,1,2 m2,2,3,4 h2,1,9 s3,3,1 c3,3 restart
end: crosslide