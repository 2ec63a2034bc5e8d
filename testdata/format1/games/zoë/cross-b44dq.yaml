format: 1
name: cross-b44dq
kind: cross
title: Cross Numbers 3x3, hard
progress: 9 of 9 filled
state: solved
player: Zoë
played: 2027-01-02T14:38:38.339283Z
time: 0s
hints: 9
aids: [decimal, script]
id: cross-b44dq
revision: pgrd4m32dk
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
board:
  - 2 1 5
  - 9 6 7
  - 3 4 8
undone: 0
moves: |
  h3,1,3 h1,3,5 h1,1,2 h1,2,1 h2,1,9 h2,2,6 h2,3,7 h3,2,4 h3,3,8
end: crosslide