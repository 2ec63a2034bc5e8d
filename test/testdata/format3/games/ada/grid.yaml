format: 3
name: grid
kind: cross
title: Cross Numbers 3x3, medium
progress: 2 of 7 filled
state: playing
player: ada
played: 2027-01-04T22:23:06.557458Z
time: 5ms
hints: 1
nudges: 1
aids: [decimal, flagging, script]
id: cross-sfv73
revision: 6m2gcxf6mx
visit: zbjt8svn
snapshot: true
by-script: true
game:
  puzzle:
    - numbers 1..9 java
    - 6 - _ x _ = -34
    - +   -   +
    - _ - _ + _ = 2
    - '-   x   +'
    - _ x _ x 7 = 112
    - =   =   =
    - 7   -67 23
  grade: medium
  unique: true
  seed: fixture
  asked: 3 1..9 medium java
  redeals: true
  check: true
  answer:
    - NiA1IDg=
    - MyA5IDg=
    - MiA4IDc=
  nudged: [2]
  remark: Your pencil marks in row 1, column 3 have lost the answer.
board:
  - 6 5 _
  - 3 _ _
  - _ _ 7
visits: {cross-sfv73: {time: 3ms, hints: 1, nudges: 1, aids: [decimal, flagging, script]}, h9ncv4w9: {time: 0s, hints: 0, aids: [decimal, flagging]}, zbjt8svn: {time: 2ms, hints: 0, aids: [decimal, flagging, script]}}
moves: |
  h1,2,5 m1,3,1,2,3 s2,1,3 s2,2,9 undo
end: crosslide