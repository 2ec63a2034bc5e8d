format: 1
name: cross-dwvf7
kind: cross
title: Cross Numbers 3x3, hard
progress: 9 of 9 filled
state: solved
player: ada
played: 2027-01-02T14:38:38.331335Z
time: 1ms
hints: 1
aids: [decimal, flagging, script]
id: cross-dwvf7
revision: xwnpqfmcnf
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
  - 2 1 5
  - 9 6 7
  - 3 4 8
undone: 0
moves: |
  s1,1,2 m2,2,3,4 h2,1,9 s3,3,1 c3,3 s1,2,1 s1,3,5 s2,2,6 s2,3,7 s3,1,3
  s3,2,4 s3,3,8
end: crosslide