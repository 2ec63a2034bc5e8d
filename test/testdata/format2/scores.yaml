format: 2
results: |
  date,player,outcome,table,score,moves,time,hints,aids,width,height,low,high,grade,rules,seed,puzzle,game,nudges,followed,variant
  2027-01-02T18:08:10Z,ada,open,cross,0,1,2ms,1,decimal script,5,5,2,30,easy,ops=+-x÷,fixture,186f1e1af5c36ed2,cross-3s4js,2,1,crossword
  2027-01-02T18:08:10Z,ada,open,cross,0,1,1ms,2,decimal script,4,3,1,8,medium,within=0..100,fixture,3916d9764943ab24,cross-z6qqz,0,0,bank
  2027-01-02T18:08:10Z,ada,open,cross,0,2,1ms,0,decimal script,3,3,1,9,hard,,,aa1214343a2484c2,cross-9rgp8,0,0,
  2027-01-02T18:08:10Z,ada,open,numeric,0,1,2ms,1,script,3,3,0,0,,,fixture,be8dc30a2c3e87cc,slide-hqnpw,1,0,spiral
  2027-01-02T18:08:10Z,ada,won,picture,0,1,0s,1,script,2,2,0,0,,,won,9c0d3d338f3ad62f,slide-wcp8q,0,0,
  2027-01-02T18:08:10Z,ada,open,cross,0,3,1ms,1,decimal script,3,3,1,9,hard,,,aa1214343a2484c2,bgmvjp7m,0,0,
end: crosslide