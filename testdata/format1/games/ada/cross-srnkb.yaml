format: 1
name: cross-srnkb
kind: cross
title: Cross Numbers 3x3, medium
progress: 1 of 5 filled
state: revealed
player: ada
played: 2027-01-02T14:16:33.720296Z
time: 0s
hints: 1
aids: [script]
id: cross-srnkb
revision: d49sfskq3h
by-script: true
game:
  puzzle:
    - numbers 0..15 programmer mod=16 java hex
    - _  % 8  ^  D = C
    - -!   -     -
    - _  | _  x  _ = A
    - /    +!    x
    - 7  & _  %! 9 = 5
    - =    =     =
    - 7    D     7
  grade: medium
  unique: true
  seed: fixture
  asked: medium
  check: false
  answer:
    - OSA4IDEz
    - MCAxNSA2
    - NyAxMSA5
board:
  - _ 8 D
  - _ _ 6
  - 7 _ 9
undone: 0
moves: |
  h2,3,6
end: crosslide