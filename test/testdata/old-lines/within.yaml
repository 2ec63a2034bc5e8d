format: 2
name: cross-vfwjc
kind: cross
title: Cross Numbers 5x5 crossword, easy
progress: 0 of 7 filled
state: playing
player: ada
played: 2027-01-04T18:09:15.713395Z
time: 4ms
hints: 0
aids: [decimal]
id: cross-vfwjc
revision: w5pwdc9k8b
visit: cross-vfwjc
snapshot: true
by-script: true
game:
  puzzle:
    - numbers 1 3 8 13 25 29 43 distinct within=0..20 ops=+- crossword
    - '     30'
    - '     -'
    - 34 - _  = 5        _
    - '-    =    +        -'
    - _    _    _   11   37
    - =         =   +    =
    - 9         _ - 2  = 6
    - '              ='
    - '              _'
  grade: easy
  unique: true
  seed: d
  asked: crossword 5 1..50 easy distinct within=0..20 ops=+-
  check: false
  answer:
    - LiAzMCAuIC4gLg==
    - MzQgMjkgNSAuIDQz
    - MjUgMSAzIDExIDM3
    - OSAuIDggMiA2
    - LiAuIC4gMTMgLg==
board:
  - . 30 . . .
  - 34 _ 5 . _
  - _ _ _ 11 37
  - 9 . _ 2 6
  - . . . _ .
undone: 0
visits: {cross-vfwjc: {time: 4ms, hints: 0, aids: [decimal]}}
end: crosslide