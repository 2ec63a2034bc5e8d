format: 1
results: |
  date,player,outcome,table,score,moves,time,hints,aids,width,height,low,high,grade,rules,seed,puzzle,game
  2027-01-02T14:38:38Z,ada,won,cross,1800,0,1ms,1,decimal flagging script,3,3,1,9,hard,,,aa1214343a2484c2,cross-dwvf7
  2027-01-02T14:38:38Z,ada,gave up,cross,0,0,0s,1,script,3,3,0,15,medium,programmer mod=16 java hex,fixture,573de2942047e452,cross-j9mvw
  2027-01-02T14:38:38Z,ada,gave up,numeric,0,2,1ms,3,script,3,4,0,0,,,fixture,afd894784541ab5e,slide-w77kv
  2027-01-02T14:38:38Z,ada,won,numeric,0,1,0s,1,script,2,2,0,0,,,won,9c0d3d338f3ad62f,slide-cwtsb
  2027-01-02T14:38:38Z,ada,open,picture,0,1,1ms,1,script,2,2,0,0,,,b,5ceefa75094dbb8c,slide-vq2b6
  2027-01-02T14:38:38Z,Zoë,won,cross,0,0,0s,9,decimal script,3,3,1,9,hard,,,aa1214343a2484c2,cross-b44dq
end: crosslide