format: 1
name: hex
kind: cross
title: Cross Numbers 3x3, medium
progress: 1 of 5 filled
state: paused
player: ada
played: 2027-01-02T14:38:38.332459Z
time: 0s
hints: 1
aids: [script]
id: cross-j9mvw
revision: tzshtjz5q7
snapshot: true
by-script: true
game:
  puzzle:
    - numbers 0..15 programmer mod=16 java hex
    - _ &  7  +  4  = 9
    - '-    %     +!'
    - _ +! F  |! _  = 7
    - x    +!    ^
    - 5 /! _  ^! _  = 6
    - =    =     =
    - 6    A     2
  grade: medium
  unique: true
  seed: fixture
  asked: medium
  check: false
  answer:
    - OSA3IDQ=
    - NyAxNSA5
    - NSAxMiA4
board:
  - _ 7 4
  - _ F _
  - 5 C _
undone: 0
moves: |
  h3,2,12
end: crosslide