format: 2
name: cross-p3hdw
kind: cross
title: Cross Numbers 4x4, expert
progress: 0 of 13 filled
state: playing
player: ada
played: 2027-01-04T18:09:15.696706Z
time: 22ms
hints: 0
aids: [decimal]
id: cross-p3hdw
revision: hb8xh7pj68
visit: cross-p3hdw
snapshot: true
by-script: true
game:
  puzzle:
    - numbers 1..9
    - _ x _ + _ + _ = 35
    - '-   x   +   x'
    - 5 - _ x _ + _ = -18
    - +   +   -   +
    - 3 x _ - _ - _ = 2
    - +   x   x   x
    - _ - 3 - _ - _ = -5
    - =   =   =   =
    - 5   258 8   34
  grade: expert
  unique: true
  seed: old
  asked: 4 1..9 expert
  check: false
  answer:
    - MyA5IDMgNQ==
    - NSA5IDUgMg==
    - MyA1IDYgNw==
    - NCAzIDQgMg==
board:
  - _ _ _ _
  - 5 _ _ _
  - 3 _ _ _
  - _ 3 _ _
undone: 0
visits: {cross-p3hdw: {time: 22ms, hints: 0, aids: [decimal]}}
end: crosslide