format: 3
results: |
  date,player,outcome,table,score,moves,time,hints,aids,width,height,low,high,grade,rules,seed,puzzle,game,nudges,followed,variant
  2027-01-04T22:23:06Z,ada,open,cross,0,1,0s,0,decimal,3,3,2,10,easy,within=0..100 java,hjvmfzh,5eef0267dbde0d44,dr5sst89,0,0,
  2027-01-04T22:23:06Z,ada,open,cross,0,1,3ms,0,decimal,3,3,2,10,easy,within=0..100 java,hjvmfzh,5eef0267dbde0d44,cross-m4jdg,0,0,
  2027-01-04T22:23:06Z,ada,open,cross,0,5,0s,0,decimal script,3,3,2,10,easy,within=0..100 java,hjvmfzh,5eef0267dbde0d44,xkpn739d,0,0,
  2027-01-04T22:23:06Z,ada,won,cross,1125,5,3ms,0,decimal script,3,3,2,10,easy,within=0..100 java,hjvmfzh,5eef0267dbde0d44,xkpn739d,0,0,
  2027-01-04T22:23:06Z,ada,open,cross,0,1,0s,0,,5,5,1,9,easy,ops=+-,fixture-1,e5353cf3d7c8b544,xgsb22w4,0,0,crossword
  2027-01-04T22:23:06Z,ada,open,cross,0,1,0s,0,decimal,5,5,1,9,easy,ops=+-,fixture-1,e5353cf3d7c8b544,zk4wgq3x,0,0,crossword
  2027-01-04T22:23:06Z,ada,open,cross,0,7,0s,0,decimal script,5,5,1,9,easy,ops=+-,fixture-1,e5353cf3d7c8b544,8pf3tgm8,0,0,crossword
  2027-01-04T22:23:06Z,ada,won,cross,1099,7,0s,0,decimal script,5,5,1,9,easy,ops=+-,fixture-1,e5353cf3d7c8b544,8pf3tgm8,0,0,crossword
  2027-01-04T22:23:06Z,ada,open,cross,0,1,0s,0,,5,5,1,9,easy,ops=+-,fixture-2,5c2cb33ec5787742,kk4hfqbx,0,0,crossword
  2027-01-04T22:23:06Z,ada,open,cross,0,1,6ms,1,decimal script,5,5,1,9,easy,ops=+-,fixture-2,5c2cb33ec5787742,ms2784xz,0,0,crossword
  2027-01-04T22:23:06Z,ada,won,numeric,0,4,0s,0,script,2,2,0,0,,,fixture,17cb5099d3186ae1,slide-j4k3g,0,0,
  2027-01-04T22:23:06Z,ada,open,numeric,0,2,2ms,3,script,4,4,0,0,,,fixture,a56f524744deb0f3,slide-ssfqd,0,0,easy snake
  2027-01-04T22:23:06Z,ada,open,cross,0,1,3ms,1,decimal flagging script,3,3,1,9,medium,java,fixture,eb35fb83bee3df7c,cross-sfv73,1,0,
  2027-01-04T22:23:06Z,ada,open,cross,0,1,0s,0,decimal flagging,3,3,1,9,medium,java,fixture,eb35fb83bee3df7c,h9ncv4w9,0,0,
  2027-01-04T22:23:06Z,ada,open,cross,0,3,3ms,0,decimal flagging script,3,3,1,9,medium,java,fixture,eb35fb83bee3df7c,zbjt8svn,0,0,
end: crosslide