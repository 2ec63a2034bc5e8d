format: 3
name: cross-m4jdg
kind: cross
title: Cross Numbers 3x3, level 8
progress: 5 of 5 filled
state: solved
player: ada
played: 2027-01-04T22:23:06.404695Z
time: 3ms
hints: 0
aids: [decimal, script]
id: cross-m4jdg
revision: txvgb4h6rp
visit: xkpn739d
by-script: true
game:
  puzzle:
    - numbers 2..10 within=0..100 java
    - _ - _ + 7 = 8
    - x   +   x
    - 6 - _ + _ = 7
    - '-   +   -'
    - 8 x _ x 2 = 96
    - =   =   =
    - 40  18  40
  grade: easy
  unique: true
  seed: hjvmfzh
  asked: 3 2..10 easy within=0..100 java
  redeals: true
  level: 8
  check: false
  answer:
    - OCA3IDc=
    - NiA1IDY=
    - OCA2IDI=
board:
  - 8 7 7
  - 6 5 6
  - 8 6 2
visits: {cross-m4jdg: {time: 3ms, hints: 0, aids: [decimal]}, dr5sst89: {time: 0s, hints: 0, aids: [decimal]}, xkpn739d: {time: 0s, hints: 0, aids: [decimal, script]}}
moves: |
  s1,1,8 s1,2,7 s2,2,5 s2,3,6 s3,2,6
end: crosslide